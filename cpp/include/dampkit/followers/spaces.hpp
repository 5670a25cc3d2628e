// The step itself knows only straight lines. These functions make each space look like one.
#pragma once

#include "../steps/rotation.hpp"
#include "../support/limits.hpp"
#include "rows.hpp"
#include "space.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace dampkit::detail {

inline Quaternion<double> quaternion_in(const double* row) {
  return {row[0], row[1], row[2], row[3]};
}

inline void put(double* row, const Quaternion<double>& q) {
  row[0] = q.x;
  row[1] = q.y;
  row[2] = q.z;
  row[3] = q.w;
}

/// Leaves a quaternion that is already of unit length alone, so that it can be reached exactly.
inline void normalise(double* row, const Precision& precision) {
  const Quaternion<double> q = quaternion_in(row);
  if (std::abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) > 4 * precision.epsilon) {
    put(row, unit(q));
  }
}

inline Quaternion<double> turn_between(const double* from, const double* to) {
  return turn_between(unit(quaternion_in(from)), unit(quaternion_in(to)));
}

/// Picks the sign of the quaternion in `row` that is the shorter turn from the one in `origin`.
inline void face(const double* origin, double* row) {
  put(row, scaled(quaternion_in(row), shorter_sign(turn_between(origin, row))));
}

/// How far apart two values of one component are.
inline double distance_in(Space space, double a, double b) {
  if (space == Space::log) {
    return std::abs(std::log(a) - std::log(b));
  }
  return std::abs((space == Space::angle ? nearest_angle(a, b) : b) - a);
}

/// Takes in a value that the user has set since the last frame. If that is nearer to the new target
/// than the last target is, as after a teleport, the last target is stale and the value stands in.
DAMPKIT_NOINLINE inline void place(Space space, const Rows& rows, const double* placed) {
  if (space == Space::rotation) {
    const auto nearness = [&](const double* row) {
      return std::abs(turn_between(row, rows.target).w);
    };
    if (nearness(placed) > nearness(rows.last_target)) {
      std::copy_n(placed, rows.count, rows.last_target);
      rows.trip = 0;
    }
    face(placed, rows.last_target);
  }
  for (std::size_t i = 0; i < rows.count && space != Space::rotation; ++i) {
    double& last = rows.last_target[i];
    if (placed[i] == rows.value[i]) {
      continue;
    }
    if (distance_in(space, placed[i], rows.target[i]) < distance_in(space, last, rows.target[i])) {
      last = placed[i];
      rows.trip = 0;
    } else if (space == Space::angle) {
      last = nearest_angle(placed[i], last);
    }
  }
  std::copy_n(placed, rows.count, rows.value);
}

// An angle or a rotation can be written in many ways, and the next two choose the target's. A new
// target is the one nearest to the value. One that stays or slides is nearest to the last target,
// so that no frame changes its mind about which way round to go.

inline void choose_angles(const Rows& rows, bool tracking) {
  for (std::size_t i = 0; i < rows.count; ++i) {
    const double last = rows.last_target[i];
    double& target = rows.target[i];
    const double slid = nearest_angle(last, target);
    const double rounding =
        4 * std::numeric_limits<double>::epsilon() * larger(std::abs(last), std::abs(target));
    if (slid != target && std::abs(slid - last) <= rounding) {
      target = last;
    } else {
      target = tracking || slid == last ? slid : nearest_angle(rows.value[i], target);
    }
  }
}

inline void choose_rotation(const Rows& rows, bool tracking) {
  normalise(rows.target, rows.precision);
  face(rows.last_target, rows.target);
  if (!tracking && quaternion_in(rows.target) != quaternion_in(rows.last_target)) {
    face(rows.value, rows.target);
  }
}

inline void choose_target(Space space, const Rows& rows, bool tracking) {
  if (space == Space::angle) {
    choose_angles(rows, tracking);
  } else if (space == Space::rotation) {
    choose_rotation(rows, tracking);
  }
}

/// Rewrites a follower's positions as logarithms, or as turns from a centre, until `restore`.
class Flattened {
public:
  /// `x_per_v` is the frame's weight. The last target matters only if the target `is_sliding`.
  Flattened(Space space, const Rows& rows, double* spare, double x_per_v, bool is_sliding)
      : space_(space), rows_(rows), real_target_(rows.target) {
    if (!is_curved()) {
      return;
    }
    rows_.target = spare;
    if (space == Space::rotation) {
      centre_on_value(x_per_v);
    } else {
      flatten(rows.value, rows.value);
    }
    flatten(real_target_, rows_.target);
    if (is_sliding) {
      flatten(rows.last_target, rows.last_target);
    }
  }

  const Rows& rows() const { return rows_; }

  /// A logarithm or a turn near 0 is still only as exact as a number near 1.
  double least_size() const { return is_curved() ? 1 : 0; }

  void restore() const {
    if (!is_curved()) {
      return;
    }
    // Where the value has arrived it takes the real target, as converting back would round.
    double* const value = rows_.value;
    if (space_ == Space::log) {
      const auto [epsilon, low, high] = rows_.precision;
      for (std::size_t i = 0; i < rows_.count; ++i) {
        value[i] = value[i] == rows_.target[i] ? real_target_[i]
                                               : dampkit::clamp(std::exp(value[i]), low, high);
      }
    } else if (quaternion_in(value) == quaternion_in(rows_.target)) {
      put(value, quaternion_in(real_target_));
    } else {
      // Far past a whole turn, the angle has no digits left to lose.
      const auto held = [value](int i) { return dampkit::clamp(value[i], -1e100, 1e100); };
      put(value, product(from_rotation_vector<double>({held(0), held(1), held(2)}), centre_));
    }
  }

private:
  bool is_curved() const { return space_ == Space::log || space_ == Space::rotation; }

  /// Turns add up like vectors only near the centre. With the centre where the value will be in
  /// mid-frame, the errors of the frame's two halves cancel.
  void centre_on_value(double x_per_v) {
    const double* spin = rows_.velocity;
    RotationVector<double> ahead{spin[0] * x_per_v / 2, spin[1] * x_per_v / 2,
                                 spin[2] * x_per_v / 2};
    if (!(length(ahead) < 0.5)) {
      ahead = {};
    }
    centre_ = product(from_rotation_vector(ahead), unit(quaternion_in(rows_.value)));
    put(rows_.value, {-ahead[0], -ahead[1], -ahead[2], 0});
  }

  void flatten(const double* from, double* to) const {
    if (space_ == Space::log) {
      std::transform(from, from + rows_.count, to, [](double v) { return std::log(v); });
    } else {
      const auto [x, y, z] = whole_turn(turn_between(centre_, unit(quaternion_in(from))));
      put(to, {x, y, z, 0});
    }
  }

  Space space_;
  Rows rows_;
  const double* real_target_;
  Quaternion<double> centre_;
};

} // namespace dampkit::detail
