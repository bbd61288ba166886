using Path = vector<int>;

vector<Path> solutions(const function<vector<int>(const Path&)>& options,
                       const function<bool(const Path&, int)>& allowed,
                       const function<bool(const Path&)>& complete) {
    vector<Path> found;
    Path path;
    function<void()> search = [&] {
        if (complete(path)) {
            found.push_back(path);
            return;
        }
        for (int step : options(path)) {
            // Refusing a step here spares everything that would follow it.
            if (!allowed(path, step)) continue;
            path.push_back(step);
            search();
            path.pop_back();
        }
    };
    search();
    return found;
}
