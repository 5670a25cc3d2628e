// A follower's state, as the functions in this folder see it.
#pragma once

#include "../support/inlining.hpp"
#include "../support/limits.hpp"

#include <cassert>
#include <concepts>
#include <cstddef>
#include <limits>
#include <type_traits>

namespace dampkit::detail {

/// The limits of the type in which the user keeps the value.
struct Precision {
  double epsilon;
  double smallest;
  double largest;
};

/// A long double counts as a double, which is what a follower works in.
template <std::floating_point T,
          class Kept = std::conditional_t<std::same_as<T, float>, float, double>>
inline constexpr Precision precision_of{double(std::numeric_limits<Kept>::epsilon()),
                                        double(smallest_normal<Kept>), double(largest<Kept>)};

/// Each row has `count` entries, one for each component. They are doubles whatever the user's type
/// is, so that a slow follower of floats does not stall.
struct Rows {
  std::size_t count;
  Precision precision;
  double* value;
  double* velocity;
  double* last_target;
  double* target;
  double& trip; ///< See `Landing`
};

DAMPKIT_INLINE inline bool has_target_moved(const Rows& rows) {
  DAMPKIT_UNROLL
  for (std::size_t i = 0; i < rows.count; ++i) {
    if (rows.target[i] != rows.last_target[i]) {
      return true;
    }
  }
  return false;
}

DAMPKIT_INLINE inline void remember_target(const Rows& rows) {
  DAMPKIT_UNROLL
  for (std::size_t i = 0; i < rows.count; ++i) {
    assert(is_number(rows.target[i]) && "dampkit: a target must not be NaN");
    rows.last_target[i] = rows.target[i];
  }
}

DAMPKIT_INLINE inline bool is_at_rest(const Rows& rows) {
  for (std::size_t i = 0; i < rows.count; ++i) {
    if (rows.value[i] != rows.last_target[i] || rows.velocity[i] != 0) {
      return false;
    }
  }
  return true;
}

} // namespace dampkit::detail
