//! `baselines METHOD` reads numbers from standard input, and prints an answer and the seconds it took.
//! It shares no code with the solvers, so equal answers also check them.

mod first_rows;
mod gray_walk;
mod loops;

use std::hint::black_box;
use std::time::Instant;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).expect("input");
    let numbers: Vec<u64> = text.split_whitespace().map(|number| number.parse().expect("a number")).collect();
    let solve = match std::env::args().nth(1).as_deref() {
        Some("elevator") => loops::elevator,
        Some("remote") => loops::remote,
        Some("digits") => loops::digits,
        Some("first-rows") => first_rows::solve,
        Some("gray-walk") => gray_walk::solve,
        other => panic!("no method {other:?}"),
    };
    // The median of up to five runs, or fewer once a few seconds have gone.
    let (begun, mut answer, mut seconds) = (Instant::now(), 0, Vec::new());
    while seconds.len() < 5 && begun.elapsed().as_secs() < 3 {
        let start = Instant::now();
        answer = solve(black_box(&numbers));
        seconds.push(start.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    println!("{answer} {}", seconds[seconds.len() / 2]);
}
