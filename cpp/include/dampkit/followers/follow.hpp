// One frame of a follower: a straight step, inside a space and a speed limit if it has those.
#pragma once

#include "../steps/damping_ratio.hpp"
#include "../support/inlining.hpp"
#include "landing.hpp"
#include "rows.hpp"
#include "space.hpp"
#include "spaces.hpp"
#include "speed_limit.hpp"
#include "straight_step.hpp"

#include <cassert>
#include <optional>

namespace dampkit::detail {

struct Tuning {
  double half_life;
  std::optional<DampingRatio> damping_ratio; ///< A damper has none
  Space space;
  double max_speed;
  Landing landing;
};

DAMPKIT_INLINE inline bool has_short_form(const Tuning& tuning, double dt) {
  return tuning.damping_ratio && tuning.damping_ratio->value() == 1 &&
         is_ordinary_frame(tuning.half_life, dt);
}

DAMPKIT_INLINE inline Frame frame_of(const Tuning& tuning, double dt, bool is_sliding) {
  return tuning.damping_ratio
             ? spring_frame(tuning.half_life, *tuning.damping_ratio, dt, is_sliding)
             : damper_frame(tuning.half_life, dt, is_sliding);
}

/// Whether `follow_plainly` will do, as it does for nearly every frame of most followers.
DAMPKIT_INLINE inline bool is_plain(const Tuning& tuning, double dt) {
  return tuning.space == Space::linear && tuning.max_speed == infinity<double> &&
         is_ordinary_frame(tuning.half_life, dt);
}

DAMPKIT_INLINE inline void follow_plainly(const Tuning& tuning, const Rows& rows, double dt,
                                          bool tracking) {
  if (has_target_moved(rows)) {
    rows.trip = 0;
    if (tracking) {
      move_by(frame_of(tuning, dt, true), rows, true);
      remember_target(rows);
      return;
    }
    remember_target(rows);
  }
  const bool lands = has_short_form(tuning, dt)
                         ? approach(CriticalFrame(tuning.half_life, dt), rows, tuning.landing)
                         : approach(frame_of(tuning, dt, false), rows, tuning.landing);
  if (lands) [[unlikely]] {
    land(rows);
  }
}

/// Puts it on its target, at rest, with no history.
inline void snap(Space space, const Rows& rows) {
  if (space == Space::rotation) {
    normalise(rows.target, rows.precision);
  }
  remember_target(rows);
  land(rows);
}

/// Any frame. `spare` is room for one more row.
DAMPKIT_NOINLINE inline void follow(const Tuning& tuning, const Rows& rows, double* spare,
                                    double dt, bool tracking) {
  assert(is_number(dt) && "dampkit: dt must not be NaN");
  choose_target(tuning.space, rows, tracking);
  const bool target_moved = has_target_moved(rows);
  rows.trip = target_moved ? 0 : rows.trip;
  if (dt <= 0 || is_infinite(tuning.half_life)) {
    remember_target(rows);
    return;
  }

  const bool is_sliding = tracking && target_moved;
  std::optional<CriticalFrame> short_form;
  if (!is_sliding && has_short_form(tuning, dt)) {
    short_form.emplace(tuning.half_life, dt);
  }
  const Frame free = short_form ? short_form->in_full() : frame_of(tuning, dt, is_sliding);
  Frame frame = free;
  const Flattened flat(tuning.space, rows, spare, frame.weights.x_per_v, is_sliding);
  frame.ruler.least_size = flat.least_size();
  double room = infinity<double>;
  if (!is_infinite(tuning.max_speed)) {
    const SpeedLimit limit{tuning.max_speed, tuning.half_life, tuning.damping_ratio, dt};
    room = limit.apply(frame, flat.rows(), is_sliding);
  }

  bool lands = false;
  if (is_sliding) {
    move_by(frame, flat.rows(), true);
  } else if (short_form && frame.weights == free.weights) {
    // A follower that stays under its limit moves as one with no limit does, to the last digit.
    short_form->ruler = frame.ruler;
    lands = approach(*short_form, flat.rows(), tuning.landing, room);
  } else {
    lands = approach(frame, flat.rows(), tuning.landing, room);
  }
  flat.restore();
  remember_target(rows);
  if (lands) {
    land(rows);
  }
}

} // namespace dampkit::detail
