// Damper and Spring: values that follow a target, exactly, at any frame rate.
#pragma once

#include "detail/follow.hpp"

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace dampkit {
namespace detail {

/// What Damper and Spring share. State is in doubles whatever T is, so floats do not stall early.
template <std::floating_point T, std::size_t N>
class Follower {
public:
  using Value = std::conditional_t<N == 1, T, std::array<T, N>>;

  /// The target stood there for the whole frame: right for jumps.
  Value toward(const Value& target, T dt) { return run(Action::toward, target, dt); }

  /// The target moved there steadily from the last one given (at first, from the value).
  Value track(const Value& target, T dt) { return run(Action::track, target, dt); }

  /// Be there now, at rest, with no history.
  void snap(const Value& value) { run(Action::snap, value, 0); }

  Value value() const { return read(Row::shown); }
  void set_value(const Value& value) { write(Row::shown, value); }

  T half_life() const { return static_cast<T>(header_.half_life); }
  void set_half_life(T half_life) { header_.half_life = half_life; }

  /// Whether the value is at rest, exactly on the last target.
  bool settled() const {
    Follower copy = *this;
    return follow(copy.header_, copy.rows(), Action::ask_settled);
  }

protected:
  Follower(T half_life, const Value& value, T tolerance) {
    header_.tolerance = tolerance;
    header_.is_float = std::same_as<T, float>;
    set_half_life(half_life);
    set_value(value);
  }

  Value read(Row row) const {
    const double* source = rows_.data() + static_cast<std::size_t>(row) * N;
    if constexpr (N == 1) {
      return static_cast<T>(*source);
    } else {
      Value value{};
      for (std::size_t i = 0; i < N; ++i) {
        value[i] = static_cast<T>(source[i]);
      }
      return value;
    }
  }

  void write(Row row, const Value& value) {
    if constexpr (N == 1) {
      *rows()[row] = value;
    } else {
      for (std::size_t i = 0; i < N; ++i) {
        rows()[row][i] = value[i];
      }
    }
  }

  Header header_;

private:
  Rows rows() { return {rows_.data(), N}; }

  Value run(Action action, const Value& target, T dt) {
    write(Row::target, target);
    header_.dt = dt;
    follow(header_, rows(), action);
    set_value(read(Row::value));
    return value();
  }

  std::array<double, row_count * N> rows_{};
};

} // namespace detail

/// Follows a target by exponential decay. The value is a T, or for N > 1 a `std::array<T, N>`.
template <std::floating_point T, std::size_t N = 1>
class Damper : public detail::Follower<T, N> {
  using Base = detail::Follower<T, N>;

public:
  struct Options {
    T half_life;
    typename Base::Value value{};
    T tolerance = T(1e-4); ///< Lands when this share of the move is left. In [0, 1]; 0 is off.
  };

  explicit Damper(const Options& options)
      : Base(options.half_life, options.value, options.tolerance) {}
};

/// Follows a target on a damped spring. Its half-life is the time to cover half the way from rest.
template <std::floating_point T, std::size_t N = 1>
class Spring : public detail::Follower<T, N> {
  using Base = detail::Follower<T, N>;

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

  Value velocity() const { return this->read(detail::Row::velocity); }
  void set_velocity(const Value& velocity) { this->write(detail::Row::velocity, velocity); }

  T damping_ratio() const { return static_cast<T>(this->header_.damping_ratio); }
  void set_damping_ratio(T damping_ratio) {
    this->header_.damping_ratio = damping_ratio;
    this->header_.phase = detail::half_life_phase(damping_ratio);
  }
};

} // namespace dampkit
