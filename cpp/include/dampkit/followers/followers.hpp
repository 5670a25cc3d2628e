// Damper and Spring: values that follow a target, exactly, at any frame rate.
//
// Both are templates over the value: `<float>`, `<float, 3>` for a std::array, or `<glm::vec3>`.
#pragma once

#include "follow.hpp"
#include "follower_value.hpp"
#include "space.hpp"

#include <array>
#include <cassert>
#include <cstddef>
#include <optional>
#include <type_traits>

namespace dampkit {
namespace detail {

template <class T>
inline constexpr Space default_space = Rotation<T> ? Space::rotation : Space::linear;

/// A damper has no velocity and no damping ratio, and so keeps none.
struct NoSpring {};

template <std::size_t count>
struct SpringState {
  std::array<double, count> velocity{};
  DampingRatio damping_ratio;
};

template <class T, std::size_t N, bool is_spring>
class Follower : public FollowerValue<T, N> {
  using Base = FollowerValue<T, N>;
  using Base::count;
  using typename Base::Row;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  /// The target stood there for the whole frame: right for jumps.
  Value toward(const Value& target, Scalar dt) {
    step<false>(target, widen(dt));
    return this->value_;
  }

  /// The target moved there steadily from the last one given (at first, from the value).
  Value track(const Value& target, Scalar dt) {
    step<true>(target, widen(dt));
    return this->value_;
  }

  /// Be there now, at rest, with no history.
  void snap(const Value& value) {
    Row target = Base::row_of(value);
    Row no_velocity{};
    detail::snap(space(), rows(target, no_velocity));
    this->value_ = this->rounded(this->exact_);
    has_target_ = true;
    was_set_ = false;
  }

  void set_value(const Value& value) {
    this->value_ = value;
    was_set_ = true;
  }

  /// Whether it is at rest, exactly on its last target.
  bool settled() const {
    Follower copy = *this;
    Row target = last_target_;
    Row no_velocity{};
    const Rows all = copy.rows(target, no_velocity);
    copy.take_in_value(all);
    return is_at_rest(all);
  }

  /// A cap on the length of the velocity, in the space's units a second. 0 or more.
  Scalar max_speed() const { return max_speed_; }
  void set_max_speed(Scalar speed) {
    assert(speed >= 0 && "dampkit: max_speed must be 0 or more, and not NaN");
    max_speed_ = speed;
  }

  Space space() const {
    // Asked each time, so that the compiler sees that no rotation reads past a shorter row.
    return count != 4 && space_ == Space::rotation ? Space::linear : space_;
  }

protected:
  /// `Space::rotation` requires four components. All zeros there mean no rotation.
  template <class Options>
  explicit Follower(const Options& options) : Base(options), space_(options.space) {
    assert(space() == options.space && "Space::rotation needs four components");
    set_max_speed(options.max_speed);
    if constexpr (count == 4) {
      if (space_ == Space::rotation && this->exact_ == Row{}) {
        set_value(this->rounded({0, 0, 0, 1}));
      }
    }
  }

private:
  template <bool tracking>
  void step(const Value& to, double dt) {
    if (was_set_ || !is_plain(tuning(), dt)) [[unlikely]] {
      step_in_any_way(to, dt, tracking);
    } else {
      Row target = Base::widened(to);
      Row no_velocity{};
      follow_plainly(tuning(), rows(target, no_velocity), dt, tracking);
    }
    this->value_ = this->rounded(this->exact_);
  }

  DAMPKIT_NOINLINE void step_in_any_way(const Value& to, double dt, bool tracking) {
    Row target = Base::row_of(to);
    Row no_velocity{};
    const Rows all = rows(target, no_velocity);
    take_in_value(all);
    Row spare;
    follow(tuning(), all, spare.data(), dt, tracking);
  }

  /// Until the first frame, the value stands in for the last target.
  void take_in_value(const Rows& all) {
    if (!was_set_) {
      return;
    }
    const Row placed = this->placed();
    if (!has_target_) {
      this->exact_ = last_target_ = placed;
    } else if (placed != this->exact_) {
      place(space(), all, placed.data());
    }
    has_target_ = true;
    was_set_ = false;
  }

  DAMPKIT_INLINE Tuning tuning() const {
    Tuning tuning{widen(this->half_life()), std::nullopt, space(), widen(max_speed_),
                  this->landing()};
    if constexpr (is_spring) {
      tuning.damping_ratio = spring_.damping_ratio;
    }
    return tuning;
  }

  DAMPKIT_INLINE Rows rows(Row& target, Row& no_velocity) {
    double* velocity = no_velocity.data();
    if constexpr (is_spring) {
      velocity = spring_.velocity.data();
    }
    return {count,    precision_of<Scalar>, this->exact_.data(),
            velocity, last_target_.data(),  target.data(),
            trip_};
  }

  Scalar max_speed_ = 0;
  Space space_;
  bool has_target_ = false;
  bool was_set_ = true; ///< Whether the user has set the value since the last frame
  double trip_ = 0;
  Row last_target_{};

protected:
  [[no_unique_address]] std::conditional_t<is_spring, SpringState<count>, NoSpring> spring_;
};

} // namespace detail

/// Follows a target by exponential decay.
template <class T, std::size_t N = 1>
class Damper : public detail::Follower<T, N, false> {
  using Base = detail::Follower<T, N, false>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life;
    Value value = detail::default_value<T, N>();
    Scalar tolerance =
        Scalar(detail::default_tolerance); ///< Lands when this share of the way is left. 0 is off.
    Space space = detail::default_space<T>;
    Scalar max_speed = detail::infinity<Scalar>;
    std::optional<Scalar> stop_within{}; ///< Lands at this distance, in place of `tolerance`
  };

  /// At zero, with a half-life of 0.15 s.
  Damper() : Base(Options{Scalar(detail::default_half_life)}) {}
  explicit Damper(const Options& options) : Base(options) {}
};

/// Follows a target on a damped spring. Its half-life is the time to cover half the way from rest.
template <class T, std::size_t N = 1>
class Spring : public detail::Follower<T, N, true> {
  using Base = detail::Follower<T, N, true>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life;
    Value value = detail::default_value<T, N>();
    DampingRatio damping_ratio{}; ///< A number will do. Below 1 it overshoots.
    Value velocity = detail::filled_with<T, N>(0);
    Scalar tolerance =
        Scalar(detail::default_tolerance); ///< Lands when this share of the way is left. 0 is off.
    Space space = detail::default_space<T>;
    Scalar max_speed = detail::infinity<Scalar>;
    std::optional<Scalar> stop_within{}; ///< Lands at this distance, in place of `tolerance`
  };

  /// At zero, with a half-life of 0.15 s.
  Spring() : Spring(Options{Scalar(detail::default_half_life)}) {}
  explicit Spring(const Options& options) : Base(options) {
    set_damping_ratio(options.damping_ratio);
    set_velocity(options.velocity);
  }

  /// For a rotation, x, y and z are in radians a second, and w is not used.
  Value velocity() const { return this->rounded(this->spring_.velocity); }
  void set_velocity(const Value& velocity) {
    this->spring_.velocity = Base::row_of(velocity);
    if (this->space() == Space::rotation) {
      this->spring_.velocity.back() = 0;
    }
  }

  Scalar damping_ratio() const { return Scalar(this->spring_.damping_ratio.value()); }
  void set_damping_ratio(DampingRatio ratio) { this->spring_.damping_ratio = ratio; }
};

} // namespace dampkit
