// Calls the solution once, with the arguments in input.txt.
fn main() {
    let input: runtime::value::Value = include_str!("input.txt").parse().unwrap();
    match solution::kata_glue::call(input.items()) {
        Ok(answer) => println!("{answer}"),
        Err(why) => println!("{why}"),
    }
}
