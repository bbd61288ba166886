// What rewritten solutions use in place of the lambdas that g++ lacks.
#pragma once

#include <cstddef>
#include <tuple>
#include <utility>

namespace kata_runtime {

// Indexes like an array whose rows are `stride` items apart. g++ cannot capture such an array itself.
template <class T>
T* view(T* first) {
    return first;
}

template <class T, class... Strides>
struct View {
    T* first;
    std::size_t stride;
    std::tuple<Strides...> inner;

    auto operator[](std::size_t index) const;
};

template <class T, class... Strides>
View<T, Strides...> view(T* first, std::size_t stride, Strides... inner) {
    return {first, stride, {inner...}};
}

template <class T, class... Strides>
auto View<T, Strides...>::operator[](std::size_t index) const {
    return std::apply([&](auto... rest) { return kata_runtime::view(first + index * stride, rest...); }, inner);
}

// Stands in for `this auto` on a compiler without it: the lambda is its own first argument.
template <class Lambda>
struct Recursive {
    mutable Lambda lambda;

    template <class... Arguments>
    decltype(auto) operator()(Arguments&&... arguments) const {
        return lambda(lambda, std::forward<Arguments>(arguments)...);
    }
};

template <class Lambda>
Recursive(Lambda) -> Recursive<Lambda>;

}  // namespace kata_runtime
