// Damper and Spring: values that follow a target, exactly, at any frame rate.
//
// Both are templates over the value: `<float>`, `<float, 3>` for a std::array, or `<glm::vec3>`.
#pragma once

#include "detail/packed.hpp"
#include "space.hpp"

#include <cassert>
#include <cstddef>
#include <optional>

namespace dampkit {
namespace detail {

/// A quaternion is told from other vectors of four by having a `conjugate`, as glm's and ours do.
template <class T>
concept Rotation = Vector<T> && VectorTraits<T>::size == 4 &&
                   (VectorTraits<T>::is_rotation || requires(T value) { conjugate(value); });

template <class T>
inline constexpr Space default_space = Rotation<T> ? Space::rotation : Space::linear;

template <class T, std::size_t N>
class Follower : public Packed<T, N, follow<OneLane>, row_count> {
  using Base = Packed<T, N, follow<OneLane>, row_count>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  /// The target stood there for the whole frame: right for jumps.
  Value toward(const Value& target, Scalar dt) { return this->run(Action::toward, target, dt); }

  /// The target moved there steadily from the last one given (at first, from the value).
  Value track(const Value& target, Scalar dt) { return this->run(Action::track, target, dt); }

  /// Be there now, at rest, with no history.
  void snap(const Value& value) { this->run(Action::snap, value, 0); }

  /// A cap on the length of the velocity, in the space's units a second. 0 or more.
  Scalar max_speed() const { return static_cast<Scalar>(this->header_.max_speed); }
  void set_max_speed(Scalar speed) {
    this->header_.max_speed = is_endless(speed) ? endless<double> : speed;
  }

  Space space() const { return space_of(this->header_); }

protected:
  /// `Space::rotation` requires four components. All zeros there mean no rotation.
  template <class Options>
  explicit Follower(const Options& options) : Base(options) {
    const bool fits_space = options.space != Space::rotation || Components<T, N>::count == 4;
    assert(fits_space && "Space::rotation needs four components");
    this->header_.space = static_cast<double>(fits_space ? options.space : Space::linear);
    set_max_speed(options.max_speed);
    if constexpr (Components<T, N>::count == 4) {
      this->write(Row::value, options.value);
      double* value = this->rows()[Row::value];
      if (space() == Space::rotation && quaternion_in(value) == Quaternion<double>{0, 0, 0, 0}) {
        put(value, {});
        this->set_value(this->read(Row::value));
      }
    }
  }
};

} // namespace detail

/// Follows a target by exponential decay.
template <class T, std::size_t N = 1>
class Damper : public detail::Follower<T, N> {
  using Base = detail::Follower<T, N>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life;
    Value value = detail::default_value<T, N>();
    Scalar tolerance =
        Scalar(detail::default_tolerance); ///< Lands when this share of the way is left. 0 is off.
    Space space = detail::default_space<T>;
    Scalar max_speed = detail::endless<Scalar>;
    std::optional<Scalar> stop_within{}; ///< Lands at this distance, in place of `tolerance`
  };

  /// At zero, with a half-life of 0.15 s.
  Damper() : Base(Options{Scalar(detail::default_half_life)}) {}
  explicit Damper(const Options& options) : Base(options) {}
};

/// Follows a target on a damped spring. Its half-life is the time to cover half the way from rest.
template <class T, std::size_t N = 1>
class Spring : public detail::Follower<T, N> {
  using Base = detail::Follower<T, N>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life;
    Value value = detail::default_value<T, N>();
    Scalar damping_ratio = 1; ///< Finite, 0 or more. Below 1 it overshoots.
    Value velocity = detail::filled_with<T, N>(0);
    Scalar tolerance =
        Scalar(detail::default_tolerance); ///< Lands when this share of the way is left. 0 is off.
    Space space = detail::default_space<T>;
    Scalar max_speed = detail::endless<Scalar>;
    std::optional<Scalar> stop_within{}; ///< Lands at this distance, in place of `tolerance`
  };

  /// At zero, with a half-life of 0.15 s.
  Spring() : Spring(Options{Scalar(detail::default_half_life)}) {}
  explicit Spring(const Options& options) : Base(options) {
    set_damping_ratio(options.damping_ratio);
    set_velocity(options.velocity);
  }

  /// For a rotation, x, y and z are in radians a second, and w is not used.
  Value velocity() const { return this->read(detail::Row::velocity); }
  void set_velocity(const Value& velocity) {
    this->write(detail::Row::velocity, velocity);
    if constexpr (detail::Components<T, N>::count == 4) {
      if (this->space() == Space::rotation) {
        this->rows()[detail::Row::velocity][3] = 0;
      }
    }
  }

  Scalar damping_ratio() const { return static_cast<Scalar>(this->header_.damping_ratio); }
  void set_damping_ratio(Scalar damping_ratio) {
    this->header_.damping_ratio = damping_ratio;
    this->header_.phase = detail::half_life_phase(damping_ratio);
  }
};

} // namespace dampkit
