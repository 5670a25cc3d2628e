// All that a follower remembers: a header, then rows with one entry for each component. It is
// nothing but doubles, so that JavaScript can keep it in one Float64Array.
#pragma once

#include "../space.hpp"
#include "limits.hpp"

#include <cstddef>

namespace dampkit::detail {

/// What a frame has found in the components so far. They add up over the batches of a long array,
/// which share a header: see web/core/followers/batches.ts.
struct Findings {
  double target_change = 0; ///< The furthest that any component of the target has moved
  double widest = 0;        ///< The largest distance from the target, at either end of the frame
  double left = 0;          ///< The largest distance now, where that is more than rounding
  double moving = 0;        ///< 1 if a component is not at rest on its target
};

/// Decay never quite arrives, so by default a follower lands once this share of its trip is left.
inline constexpr double default_tolerance = 1e-4;

struct Header {
  double half_life = 0;
  double damping_ratio = 0;
  double phase = 0; ///< `half_life_phase(damping_ratio)` for a spring; 0 for a damper
  double tolerance = default_tolerance;
  double stop_within = -1; ///< A distance that takes the place of `tolerance`, unless negative
  double is_float = 0;     ///< 1 if the caller keeps the value in floats
  double space = 0;        ///< A `Space`
  double max_speed = endless<double>;
  double edge_half_life = 0; ///< Of the spring at a glide's bounds

  double dt = 0;
  double row_length = 0;   ///< For a caller that can pass nothing but this state
  double more_to_come = 0; ///< 1 in every batch but the last

  double has_target = 0;
  double trip = 0;   ///< The largest distance from the target since that last changed
  double left = 0;   ///< How far a glide had still to go after its last frame
  Findings findings; ///< All zeros between frames
};

/// How near its end a motion must be to land there.
inline double landing_distance(const Header& header) {
  return header.stop_within < 0 ? header.tolerance * header.trip : header.stop_within;
}

inline Space space_of(const Header& header) {
  return static_cast<Space>(static_cast<int>(header.space));
}

enum class Row {
  value, ///< Unrounded, so that a value kept in floats does not stall
  velocity,
  last_target,
  target,
  caller_value, ///< The caller's copy, which it may have changed since the last frame
  low,          ///< Only a glide has these two rows, for its bounds
  high,
};

inline constexpr std::size_t row_count = 5;
inline constexpr std::size_t glide_row_count = 7;

/// Rows that lie one after another, `length` doubles each.
struct Rows {
  double* first;
  std::size_t length;

  double* operator[](Row row) const { return first + static_cast<std::size_t>(row) * length; }
};

} // namespace dampkit::detail
