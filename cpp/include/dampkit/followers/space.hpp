#pragma once

namespace dampkit {

/// What a follower's numbers mean, and so what the straight way to a target is.
enum class Space : unsigned char {
  linear,
  angle,    ///< Radians. Each component goes the shortest way round, and is never wrapped.
  rotation, ///< A unit quaternion: x, y, z, w. Its velocity is x, y, z, in radians a second.
  log,      ///< Zoom, scale or pitch, all above 0. It is the logarithm that follows.
};

} // namespace dampkit
