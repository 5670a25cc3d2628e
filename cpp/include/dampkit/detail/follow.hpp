// Everything that a follower does, as one function over its state. The C++ classes and the
// JavaScript ones both call it.
#pragma once

#include "coefficients.hpp"
#include "follower_state.hpp"
#include "inlining.hpp"
#include "limits.hpp"
#include "linear_step.hpp"
#include "spaces.hpp"
#include "speed_limit.hpp"

#include <cstddef>
#include <utility>

namespace dampkit::detail {

enum class Action {
  toward,      ///< A frame in which the target stood still
  track,       ///< A frame in which it moved steadily from the last target
  snap,        ///< Be on the target now, at rest
  ask_settled, ///< No frame. It still takes in the caller's changes, so ask a copy.
  aim,         ///< Only for `glide`: take the velocity that ends on the target
};

/// Reads the caller's copy of the value, unless that is only the exact value rounded to a float.
/// Until there has been a target, the value counts as the last one.
template <class Lanes>
DAMPKIT_HOT inline void read_caller_value(const Header& header, Rows rows) {
  const bool is_float = header.is_float != 0;
  const bool has_target = header.has_target != 0;
  for (std::size_t i = 0; i < rows.length; i += Lanes::width) {
    auto value = Lanes::load(rows[Row::caller_value] + i);
    if (is_float) {
      const auto exact = Lanes::load(rows[Row::value] + i);
      value = Lanes::round_to_float(exact) == value ? exact : value;
    }
    Lanes::store(rows[Row::value] + i, value);
    if (!has_target) {
      Lanes::store(rows[Row::last_target] + i, value);
    }
  }
}

DAMPKIT_HOT inline bool is_at_rest(Rows rows) {
  for (std::size_t i = 0; i < rows.length; ++i) {
    if (rows[Row::value][i] != rows[Row::last_target][i] || rows[Row::velocity][i] != 0) {
      return false;
    }
  }
  return true;
}

DAMPKIT_HOT inline void snap_to_target(Header& header, Rows rows) {
  for (std::size_t i = 0; i < rows.length; ++i) {
    rows[Row::value][i] = rows[Row::last_target][i] = rows[Row::target][i];
    rows[Row::velocity][i] = 0;
  }
  header.has_target = 1;
  header.trip = 0;
}

/// Moves the value and velocity on by a frame, and returns the coefficients that did it.
template <class Lanes>
DAMPKIT_HOT inline Coefficients step(Header& header, Rows rows, Space space, bool tracking) {
  const bool is_float = header.is_float != 0;
  Coefficients frame =
      coefficients(header.half_life, header.damping_ratio, header.phase, header.dt);
  const bool is_curved = frame.moves && (space == Space::log || space == Space::rotation);
  const auto centre = is_curved ? flatten(space, rows, frame.carry) : Quaternion<double>{};
  if (frame.moves && !is_endless(header.max_speed)) {
    frame = limit_speed(frame, header, rows, tracking);
  }
  const double least_size = is_curved ? 1 : 0;
  if (tracking) {
    linear_step<Lanes, true>(rows, frame, is_float, least_size, header.findings);
  } else {
    linear_step<Lanes, false>(rows, frame, is_float, least_size, header.findings);
  }
  if (is_curved) {
    unflatten(space, rows, centre, is_float);
  }
  return frame;
}

/// Does `action`, and says whether the follower is settled: at rest, exactly on its last target.
template <class Lanes = OneLane>
DAMPKIT_HOT inline bool follow(Header& header, Rows rows, Action action) {
  const Space space = space_of(header);
  const bool tracking = action == Action::track;
  const bool is_frame = tracking || action == Action::toward;
  if (space == Space::rotation && action != Action::ask_settled) {
    normalise(rows[Row::target], header.is_float != 0);
  }
  if (action == Action::snap) {
    snap_to_target(header, rows);
    return true;
  }
  if (space != Space::linear && is_frame) {
    choose_target(space, header, rows, tracking);
  }
  read_caller_value<Lanes>(header, rows);

  const Coefficients frame = is_frame ? step<Lanes>(header, rows, space, tracking) : Coefficients{};
  if (!is_at_rest(rows)) {
    header.findings.moving = 1;
  }
  if (header.more_to_come != 0) {
    return false;
  }

  const Findings found = std::exchange(header.findings, {});
  if (!is_frame) {
    return found.moving == 0;
  }
  const bool target_changed = found.target_change > 0;
  header.has_target = 1;
  header.trip = larger(target_changed ? 0 : header.trip, frame.moves ? found.widest : 0);

  // Decay alone never arrives, so a follower that is close enough to a still target lands on it.
  const bool is_close = found.left <= smaller(landing_distance(header), frame.landing_room);
  const bool settled =
      found.moving == 0 || (frame.moves && is_close && !(tracking && target_changed));
  if (settled) {
    snap_to_target(header, rows);
  }
  return settled;
}

} // namespace dampkit::detail
