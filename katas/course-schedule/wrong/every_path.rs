fn free(course: usize, needs: &[Vec<usize>], on_path: &mut [bool]) -> bool {
    if on_path[course] {
        return false;
    }
    on_path[course] = true;
    let fine = needs[course].iter().all(|&next| free(next, needs, on_path));
    on_path[course] = false;
    fine
}

fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    let mut needs = vec![Vec::new(); num_courses as usize];
    for pair in prerequisites {
        needs[pair[0] as usize].push(pair[1] as usize);
    }
    (0..needs.len()).all(|course| free(course, &needs, &mut vec![false; needs.len()]))
}
