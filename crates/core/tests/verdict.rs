use digits_and_dials::backend::Verdict::{Agreed, Crash, Flood, Inconclusive, Timeout, Wrong};
use digits_and_dials::backend::{Verdict, verdict};

/// The verdict on 100 cases, of which the first 40 agreed and the rest did not run, after `changes`.
fn verdict_with(changes: &[(usize, Option<Verdict>)]) -> Verdict {
    let mut runs = [vec![Some(Agreed); 40], vec![None; 60]].concat();
    for &(at, run) in changes {
        runs[at] = run;
    }
    verdict(&runs)
}

#[test]
fn a_pass_needs_every_opening_case() {
    assert_eq!(verdict_with(&[]), Agreed);
    for at in 0..40 {
        assert_eq!(verdict_with(&[(at, None), (50, Some(Agreed))]), Inconclusive);
    }
}

#[test]
fn a_shorter_list_needs_all_its_cases() {
    assert_eq!(verdict(&[Some(Agreed); 3]), Agreed);
    assert_eq!(verdict(&[Some(Agreed), None]), Inconclusive);
    assert_eq!(verdict(&[]), Inconclusive);
}

#[test]
fn no_input_is_excused() {
    for at in [0, 39, 99] {
        for run in [Wrong, Crash, Flood, Timeout, Inconclusive] {
            assert_eq!(verdict_with(&[(at, Some(run))]), run);
        }
    }
}

#[test]
fn the_first_failure_outranks_a_time_out() {
    assert_eq!(verdict_with(&[(0, Some(Timeout)), (1, Some(Crash)), (2, Some(Wrong))]), Crash);
    assert_eq!(verdict_with(&[(0, Some(Inconclusive)), (1, None), (2, Some(Timeout))]), Timeout);
}
