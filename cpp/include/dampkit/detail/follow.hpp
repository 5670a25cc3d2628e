// Everything that a follower does, as one function over its state. The C++ classes and the
// JavaScript ones both call it.
#pragma once

#include "coefficients.hpp"
#include "follower_state.hpp"
#include "limits.hpp"
#include "linear_step.hpp"

#include <cstddef>
#include <utility>

namespace dampkit::detail {

enum class Action {
  toward,      ///< A frame in which the target stood still
  track,       ///< A frame in which it moved steadily from the last target
  snap,        ///< Be on the target now, at rest
  ask_settled, ///< No frame. It still takes in the caller's changes, so ask a copy.
};

/// Takes in the caller's copy of the value, unless that is only the exact value rounded to a float.
/// Until there has been a target, the value counts as the last one.
template <class Lanes>
void take_in_shown(const Header& header, Rows rows) {
  const bool is_float = header.is_float != 0;
  const bool has_target = header.has_target != 0;
  for (std::size_t i = 0; i < rows.length; i += Lanes::width) {
    auto value = Lanes::load(rows[Row::shown] + i);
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

inline bool is_at_rest(Rows rows) {
  for (std::size_t i = 0; i < rows.length; ++i) {
    if (rows[Row::value][i] != rows[Row::last_target][i] || rows[Row::velocity][i] != 0) {
      return false;
    }
  }
  return true;
}

inline void snap_to_target(Header& header, Rows rows) {
  for (std::size_t i = 0; i < rows.length; ++i) {
    rows[Row::value][i] = rows[Row::last_target][i] = rows[Row::target][i];
    rows[Row::velocity][i] = 0;
  }
  header.has_target = 1;
  header.move = 0;
}

/// Does `action`, and says whether the follower is settled: at rest, exactly on its last target.
///
/// For a long array, call it on each batch with the same header. Only the last answer counts. If a
/// frame ends settled, snap every batch, since the earlier ones could not know to land.
template <class Lanes = OneLane>
bool follow(Header& header, Rows rows, Action action) {
  if (action == Action::snap) {
    snap_to_target(header, rows);
    return true;
  }
  take_in_shown<Lanes>(header, rows);

  const bool tracking = action == Action::track;
  bool may_land = false;
  if (action != Action::ask_settled) {
    const Coefficients frame =
        coefficients(header.half_life, header.damping_ratio, header.phase, header.dt);
    if (tracking) {
      linear_step<Lanes, true>(rows, frame, header.is_float != 0, header.findings);
    } else {
      linear_step<Lanes, false>(rows, frame, header.is_float != 0, header.findings);
    }
    may_land = frame.may_land;
  }
  if (!is_at_rest(rows)) {
    header.findings.moving = 1;
  }
  if (header.more_to_come != 0) {
    return false;
  }

  const Findings found = std::exchange(header.findings, {});
  if (action == Action::ask_settled) {
    return found.moving == 0;
  }
  const bool target_changed = found.target_change > 0;
  header.has_target = 1;
  header.move = larger(target_changed ? 0 : header.move, found.widest);

  // Decay alone never arrives, so a follower that is close enough to a still target lands on it.
  const bool is_close = found.left <= header.tolerance * header.move;
  const bool settled = found.moving == 0 || (may_land && is_close && !(tracking && target_changed));
  if (settled) {
    snap_to_target(header, rows);
  }
  return settled;
}

} // namespace dampkit::detail
