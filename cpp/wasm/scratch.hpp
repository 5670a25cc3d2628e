// The fixed buffers through which JavaScript passes anything larger than a few numbers. Nothing in
// them outlives a call into the library, so memory never grows and views of them never detach.
#pragma once

#include <dampkit/detail/follow.hpp>
#include <dampkit/rotation.hpp>

#include <array>
#include <cstddef>

namespace dampkit::scratch {

/// Floats per batch. Smaller costs more calls; larger falls out of the cache.
inline constexpr std::size_t batch = 4096;

alignas(16) inline constinit std::array<float, batch> values{};
alignas(16) inline constinit std::array<float, batch> targets{};
alignas(16) inline constinit std::array<float, batch> rates{};
alignas(16) inline constinit std::array<float, batch> kept{};

inline constinit std::array<detail::Axis, 256> axes{};
inline constinit std::array<Quaternion<double>, 2> quaternions{};

/// The second result of a function that has two.
inline constinit std::array<double, 1> extra{};

} // namespace dampkit::scratch
