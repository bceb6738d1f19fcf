//! A route across a small map: `cargo run --example route --no-default-features`

use mazewright::{Cell, Maze, Searcher, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rows = ["1111#111", "1991#1#1", "119111#1"].map(str::as_bytes);
    let cost = |Cell { x, y }| char::from(rows[y as usize][x as usize]).to_digit(10);
    let map = Maze::from_costs(8, 3, |cell| cost(cell).map(|cost| cost as u8))?;
    let mut searcher = Searcher::new(Solver::ASTAR, map)?;
    let route = searcher.route(Cell::new(0, 2), [Cell::new(7, 2)])?.ok_or("there is no route")?;
    let cells: Vec<String> = route.cells().map(|cell| cell.to_string()).collect();
    println!("cost {}: {}", route.cost(), cells.join(" "));
    Ok(())
}
