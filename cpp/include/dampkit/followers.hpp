// Damper and Spring: values that follow a target, exactly, at any frame rate.
#pragma once

#include "detail/follow.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace dampkit {
namespace detail {

/// What Damper and Spring share. State is in doubles whatever T is, so floats do not stall early.
template <class Derived, std::floating_point T, std::size_t N>
class Follower {
public:
  using Value = std::conditional_t<N == 1, T, std::array<T, N>>;

  /// The target stood there for the whole frame: right for jumps.
  Value toward(const Value& target, T dt) { return follow(target, dt, false); }

  /// The target moved there steadily from the last one given (at first, from the value).
  Value track(const Value& target, T dt) { return follow(target, dt, true); }

  /// Be there now, at rest, with no history.
  void snap(const Value& value) {
    write(&Axis::target, value);
    land();
    has_target_ = true;
    move_ = 0;
  }

  Value value() const { return read(&Axis::value); }
  void set_value(const Value& value) {
    write(&Axis::value, value);
    if (!has_target_) {
      write(&Axis::last_target, value);
    }
  }

  T half_life() const { return half_life_; }
  void set_half_life(T half_life) { half_life_ = half_life; }

  /// Whether the value is at rest, exactly on the last target.
  bool settled() const {
    return std::all_of(axes_.begin(), axes_.end(), [](const Axis& axis) {
      return axis.value == axis.last_target && axis.velocity == 0;
    });
  }

private:
  friend Derived;
  using Field = decltype(&Axis::value);

  Follower(T half_life, const Value& value, T tolerance)
      : half_life_(half_life), tolerance_(tolerance) {
    set_value(value);
  }

  Value read(double Axis::* field) const {
    const auto narrow = [&](const Axis& axis) {
      using Limits = std::numeric_limits<T>;
      return static_cast<T>(dampkit::clamp(axis.*field, Limits::lowest(), Limits::max()));
    };
    if constexpr (N == 1) {
      return narrow(axes_[0]);
    } else {
      Value value;
      std::transform(axes_.begin(), axes_.end(), value.begin(), narrow);
      return value;
    }
  }

  void write(double Axis::* field, const Value& value) {
    if constexpr (N == 1) {
      axes_[0].*field = value;
    } else {
      for (std::size_t i = 0; i < N; ++i) {
        axes_[i].*field = value[i];
      }
    }
  }

  Value follow(const Value& target, T dt, bool tracking) {
    write(&Axis::target, target);
    has_target_ = true;
    Progress progress;
    advance<T>(axes_, static_cast<Derived*>(this)->step(dt), tracking, progress);
    if (progress.lands(move_, tolerance_)) {
      land();
    }
    return value();
  }

  void land() {
    for (Axis& axis : axes_) {
      axis = {axis.target, 0, axis.target, axis.target};
    }
  }

  std::array<Axis, N> axes_{};
  T half_life_;
  T tolerance_;
  double move_ = 0;
  bool has_target_ = false;
};

} // namespace detail

/// Follows a target by exponential decay. The value is a T, or for N > 1 a `std::array<T, N>`.
template <std::floating_point T, std::size_t N = 1>
class Damper : public detail::Follower<Damper<T, N>, T, N> {
  using Base = detail::Follower<Damper, T, N>;
  friend Base;

public:
  struct Options {
    T half_life;
    typename Base::Value value{};
    T tolerance = T(1e-4); ///< Lands when this share of the move is left. In [0, 1]; 0 is off.
  };

  explicit Damper(const Options& options)
      : Base(options.half_life, options.value, options.tolerance) {}

private:
  detail::DamperStep step(T dt) const { return {this->half_life(), dt}; }
};

/// Follows a target on a damped spring. Its half-life is the time to cover half the way from rest.
template <std::floating_point T, std::size_t N = 1>
class Spring : public detail::Follower<Spring<T, N>, T, N> {
  using Base = detail::Follower<Spring, T, N>;
  friend Base;

public:
  using typename Base::Value;

  struct Options {
    T half_life;
    Value value{};
    T damping_ratio = 1; ///< Finite, 0 or more. Below 1 it overshoots.
    Value velocity{};
    T tolerance = T(1e-4); ///< Lands when this share of the move is left. In [0, 1]; 0 is off.
  };

  explicit Spring(const Options& options)
      : Base(options.half_life, options.value, options.tolerance) {
    set_damping_ratio(options.damping_ratio);
    set_velocity(options.velocity);
  }

  Value velocity() const { return this->read(&detail::Axis::velocity); }
  void set_velocity(const Value& velocity) { this->write(&detail::Axis::velocity, velocity); }

  T damping_ratio() const { return damping_ratio_; }
  void set_damping_ratio(T damping_ratio) {
    damping_ratio_ = damping_ratio;
    phase_ = detail::half_life_phase(damping_ratio);
  }

private:
  detail::SpringStep step(T dt) const { return {this->half_life(), damping_ratio_, phase_, dt}; }

  T damping_ratio_ = 1;
  double phase_ = 0;
};

} // namespace dampkit
