use digits_and_dials::backend::Backend;
use digits_and_dials::digits::explain::DigitsStepView;
use digits_and_dials::digits::{Digits, ONE_OF_EACH};
use digits_and_dials::spell::SpellAction;
use digits_and_dials::{Hint, Playable};
use proptest::prelude::*;

fn can_spell(number: u32, tiles: [usize; 10]) -> bool {
    let text = number.to_string();
    ('0'..='9').zip(tiles).all(|(digit, count)| text.matches(digit).count() <= count)
}

fn inputs() -> impl Strategy<Value = (u32, [usize; 10])> {
    let tiles = prop_oneof![
        Just(ONE_OF_EACH),
        prop::array::uniform10(0_usize..3),
        prop::array::uniform10(prop::sample::select(vec![0, 0, 0, 0, 1, 3]))
    ];
    (prop_oneof![0_u32..130, 0_u32..10_000], tiles)
}

proptest! {
    #![proptest_config(crate::common::seeded(600))]

    #[test]
    fn the_neighbours_equal_counting_outwards((target, tiles) in inputs()) {
        let below = (0..=target).rev().find(|&number| can_spell(number, tiles));
        let above = (target..100_000).find(|&number| can_spell(number, tiles));
        let nearest = below.into_iter().chain(above).min_by_key(|&number| (number.abs_diff(target), number));
        let found = Digits::new(target.into(), tiles).unwrap().solve();
        prop_assert_eq!([found.below, found.above, found.nearest], [below, above, nearest].map(|number| number.map(Into::into)));
    }

    #[test]
    fn the_hints_give_the_answer((target, tiles) in inputs()) {
        let digits = Digits::new(target.into(), tiles).unwrap();
        let nearest = digits.solve().nearest.map(|nearest| nearest.to_string());
        let mut moves = Vec::new();
        while let Hint::Play { next } = digits.view(&moves).hint {
            moves.push(next);
            prop_assert!(moves.len() <= 5);
        }
        prop_assert_eq!(digits.view(&moves).placed, nearest.unwrap_or_default());
    }
}

#[test]
fn the_steps_show_backing_up() {
    use SpellAction::*;
    let digits = Digits::new(2100_u32.into(), ONE_OF_EACH).unwrap();
    let names = digits.explain(None, &()).unwrap().names;
    let spelt = names.iter().filter_map(|name| match digits.explain(Some(name), &()).unwrap().step {
        DigitsStepView::Spell { progress } => Some((progress.step.action, progress.step.digits)),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(spelt),
        [(Copy, "210"), (BackUp, "2"), (Break, "20"), (Fill, "2098"), (Break, "2103")]
            .map(|(action, digits)| (action, digits.to_owned()))
    );
}

#[test]
fn a_tile_is_placed_once() {
    let digits = Digits::new(333_u32.into(), ONE_OF_EACH).unwrap();
    assert_eq!(digits.view(&[3, 3, 4, 0]).placed, "340");
    assert_eq!(digits.view(&[3, 4, 0]).attempt.unwrap().excess, "3");
    assert_eq!(digits.view(&[4, 4, 10, 3]).placed, "43");
    assert_eq!(digits.view(&[0, 1]).attempt, None);
}
