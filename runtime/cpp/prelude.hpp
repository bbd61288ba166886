// What every solution sees without asking. It is precompiled.
#ifndef KATA_PRELUDE
#define KATA_PRELUDE

#include <vector>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12 && _GLIBCXX_RELEASE < 15
// These versions check the index of every vector but this one.
template <>
constexpr std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    __glibcxx_assert(index < size());
    return begin()[static_cast<difference_type>(index)];
}

template <>
constexpr std::vector<bool>::const_reference std::vector<bool>::operator[](size_type index) const {
    __glibcxx_assert(index < size());
    return begin()[static_cast<difference_type>(index)];
}
#endif

// These three would add two thirds to every build, precompiled or not. Their include guards keep them
// out of libstdc++'s header, and generated code includes one when a solution mentions it.
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_REGEX 1
#include <bits/stdc++.h>

#include <cassert>

#include "convert.hpp"
#include "lambdas.hpp"

using namespace std;

#endif
