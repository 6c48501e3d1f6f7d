fn main() {
    print!("{}", hanoi_grid::typescript::types());
}
