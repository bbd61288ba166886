fn fly(flights: &[Vec<i32>], city: i32, dst: i32, left: i32, total: i32, best: &mut i32) {
    if city == dst {
        *best = total;
    } else if left > 0 {
        for flight in flights {
            if flight[0] == city && total + flight[2] < *best {
                fly(flights, flight[1], dst, left - 1, total + flight[2], best);
            }
        }
    }
}

fn find_cheapest_price(_n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    let mut best = i32::MAX;
    fly(&flights, src, dst, k + 1, 0, &mut best);
    if best == i32::MAX { -1 } else { best }
}
