fn visit(course: usize, needs: &[Vec<usize>], on_path: &mut [bool], order: &mut Vec<i32>) -> bool {
    if std::mem::replace(&mut on_path[course], true) {
        return false;
    }
    let is_free = needs[course].iter().all(|&needed| visit(needed, needs, on_path, order));
    on_path[course] = false;
    if !order.contains(&(course as i32)) {
        order.push(course as i32);
    }
    is_free
}

fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    let n = num_courses as usize;
    let (mut needs, mut order) = (vec![Vec::new(); n], Vec::new());
    for pair in prerequisites {
        needs[pair[0] as usize].push(pair[1] as usize);
    }
    if (0..n).all(|course| visit(course, &needs, &mut vec![false; n], &mut order)) { order } else { Vec::new() }
}
