// `cout << node`, for our lists and trees and a solution's own. An overload of the solution's wins.
#pragma once

#include <iosfwd>
#include <type_traits>

#include "convert.hpp"

namespace kata_runtime {

// On any other stream it writes the address, which a solution may be using as a key.
std::ostream& print_nodes(std::ostream& stream, const Nodes& nodes, const void* start);

template <class Node>
concept Printable = requires(Node node) {
    requires std::is_same_v<decltype(node.val), int>;
} && (requires(Node node, Node* link) { link = node.next; } || requires(Node node, Node* link) {
    link = node.left;
    link = node.right;
});

// Unlike `nodes_of`, it asks nothing of the node's constructors.
template <Printable Node>
inline constexpr Nodes readable_nodes_of{
    requires(Node node) { node.left, node.right; } ? Kind::tree : Kind::list,
    nullptr,
    [](const void* node) { return static_cast<const Node*>(node)->val; },
    nullptr,
    [](const void* node, [[maybe_unused]] std::size_t index) -> void* {
        if constexpr (const Node* it = static_cast<const Node*>(node); requires { it->left, it->right; }) {
            return index == 0 ? it->left : it->right;
        } else {
            return it->next;
        }
    },
    nullptr,
};

}  // namespace kata_runtime

template <class Node>
    requires kata_runtime::Printable<std::remove_const_t<Node>>
std::ostream& operator<<(std::ostream& stream, Node* node) {
    return kata_runtime::print_nodes(stream, kata_runtime::readable_nodes_of<std::remove_const_t<Node>>, node);
}
