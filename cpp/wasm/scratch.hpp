// Where JavaScript passes quaternions, and finds a second result. Like every buffer in this folder,
// they hold nothing between calls, so memory never grows and views of them never detach.
#pragma once

#include <dampkit/support/quaternion.hpp>

#include <array>

namespace dampkit::scratch {

inline constinit std::array<Quaternion<double>, 2> quaternions{};

/// For a function that has two results.
inline constinit double second_result = 0;

} // namespace dampkit::scratch
