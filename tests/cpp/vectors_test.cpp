// The user's own types, and what else the frame loop needs.
#include <dampkit/dampkit.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

/// Like Eigen's: no named members, a `conjugate`, and a constructor that leaves it unset.
class Column {
public:
  Column() { numbers_.fill(-77); }
  explicit Column(double all) { numbers_.fill(all); }
  double* data() { return numbers_.data(); }
  Column conjugate() const { return *this; }

private:
  std::array<double, 4> numbers_{};
};

template <>
struct dampkit::VectorTraits<Column> {
  static constexpr std::size_t size = 4;
  static double& at(Column& v, std::size_t i) { return v.data()[i]; }
};

namespace {

using dampkit::Damper;
using dampkit::Space;
using dampkit::Spring;

TEST(Vectors, GlmsAreDampedAndFollowed) {
  const auto half = dampkit::damp(glm::vec3(0), {2, 4, 6}, std::numbers::ln2_v<float>, 1);
  EXPECT_LT(glm::distance(half, glm::vec3(1, 2, 3)), 1e-6);

  Damper<glm::dvec4> damper({.half_life = 0.15});
  EXPECT_NEAR(damper.track({0, 0, 0, 6}, 1).w, 4.714355039, 1e-9);
  Spring<glm::vec2> spring({.half_life = 0.2F, .max_speed = 25});
  EXPECT_NEAR(glm::length(spring.toward({60, 80}, 1)), 24.9547, 1e-4);
  EXPECT_NEAR(spring.velocity().y, 20, 1e-5);
}

TEST(Vectors, AnyStructWithXAndYWillDo) {
  struct Point {
    double y, x;
  };
  const Point half = Damper<Point>({.half_life = 1}).toward({.y = 2, .x = 8}, 1);
  EXPECT_DOUBLE_EQ(half.x, 4);
  EXPECT_DOUBLE_EQ(half.y, 1);
}

TEST(Vectors, MembersMayBeCapitalsAsUnreals) {
  struct FVector {
    double X, Y, Z;
  };
  struct FQuat {
    double X, Y, Z, W;
    FQuat Inverse() const { return {-X, -Y, -Z, W}; }
  };
  EXPECT_DOUBLE_EQ(Damper<FVector>({.half_life = 1}).toward({2, 4, 6}, 1).Z, 3);
  EXPECT_DOUBLE_EQ(dampkit::damp(FVector{}, {2, 4, 6}, std::numbers::ln2, 1).Y, 2);
  const FQuat half_turn{0, 0, 1, 0};
  const FQuat turned = dampkit::damp_quaternion(FQuat{0, 0, 0, 1}, half_turn, std::numbers::ln2, 1);
  EXPECT_NEAR(turned.Z, std::sqrt(0.5), 1e-15);
  EXPECT_NEAR(Damper<FQuat>({.half_life = 1}).toward(half_turn, 1).Z, std::sqrt(0.5), 1e-15);
}

TEST(Vectors, ATraitFitsAnyOtherType) {
  EXPECT_DOUBLE_EQ(dampkit::damp(Column(0), Column(8), std::numbers::ln2, 1).data()[3], 4);
  EXPECT_NEAR(Spring<Column>({.half_life = 1}).toward(Column(8), 1).data()[3], 4, 1e-12);
  EXPECT_EQ(dampkit::Glide<Column>().coast(1).data()[0], 0);
}

TEST(Vectors, OtherMembersKeepTheirValues) {
  struct Rectangle {
    float x, y, width, height;
  };
  Damper<Rectangle> view({.half_life = 1, .value = {0, 0, 640, 480}});
  const Rectangle half = view.toward({8, 6, 1, 1}, 1);
  EXPECT_EQ((std::array{half.x, half.y, half.width, half.height}),
            (std::array<float, 4>{4, 3, 640, 480}));
  view.set_value({0, 0, 320, 240});
  EXPECT_EQ(view.track({8, 6, 1, 1}, 1).width, 320);
  EXPECT_EQ(dampkit::Glide<Rectangle>({.half_life = 1, .value = half}).destination().height, 480);
}

TEST(Vectors, AFollowerCanBeAPlainMember) {
  struct {
    Spring<glm::vec3> position;
    Damper<glm::quat> facing;
    dampkit::Glide<glm::vec2> pan;
    dampkit::FixedStep<> physics;
  } camera;
  EXPECT_EQ(camera.facing.value(), glm::identity<glm::quat>());
  EXPECT_TRUE(camera.position.settled() && camera.facing.settled() && camera.pan.settled());
  EXPECT_NEAR(camera.position.toward({0, 0, 2}, 0.15F).z, 1, 1e-6);
}

TEST(Spaces, AGlmQuaternionIsARotation) {
  const glm::quat quarter = glm::angleAxis(glm::radians(90.0F), glm::vec3(0, 1, 0));
  Spring<glm::quat> spring({.half_life = 0.15F});
  EXPECT_NEAR(glm::degrees(glm::angle(spring.toward(-quarter, 0.3F))), 76.335118, 1e-4);
  EXPECT_EQ(spring.toward(quarter, 5), quarter);
  EXPECT_TRUE(spring.settled());
  EXPECT_TRUE(Spring<dampkit::Quaternion<double>>().settled());
  EXPECT_EQ(Damper<glm::vec4>().space(), Space::linear);
}

TEST(Spaces, AConjugateMayBeAMember) {
  struct Turn {
    float x, y, z, w;
    Turn conjugate() const { return {-x, -y, -z, w}; }
  };
  EXPECT_EQ(Damper<Turn>().space(), Space::rotation);
}

TEST(SpacesDeathTest, ARotationNeedsFourComponents) {
  const auto turn = [] {
    Damper<glm::vec3>({.half_life = 1, .space = Space::rotation}).toward({1, 0, 0}, 1);
  };
  EXPECT_DEBUG_DEATH(turn(), "needs four components");
}

TEST(Spaces, AnglesAndLogarithms) {
  Damper<double> turret({.half_life = 0.15, .space = Space::angle});
  for (int frame = 1; frame <= 60; ++frame) {
    turret.track(std::remainder(frame / 10.0, 2 * std::numbers::pi), 1.0 / 30);
  }
  EXPECT_NEAR(turret.value(), 5.350850, 1e-6);
  EXPECT_FLOAT_EQ(Damper<float>({.half_life = 1, .value = 100, .space = Space::log}).toward(1, 1),
                  10);
}

TEST(Glide, CoastsAndSteers) {
  dampkit::Glide<double> flick({.half_life = 0.25, .velocity = 1000});
  EXPECT_NEAR(flick.coast(0.5), 270.505320, 1e-6);
  EXPECT_NEAR(flick.destination(), 360.673760, 1e-6);
  EXPECT_FALSE(flick.settled());
  EXPECT_NEAR(dampkit::Glide<glm::vec3>({.half_life = 0.25F}).steer({6, 0, 0}, 1).x, 3.971210,
              1e-6);
}

TEST(Glide, BouncesAtABound) {
  dampkit::Glide<double> list({.half_life = 0.25, .velocity = 1000, .max = 200});
  EXPECT_EQ(list.destination(), 200);
  EXPECT_NEAR(list.coast(0.4), 207.831896, 1e-6);
  EXPECT_EQ(list.coast(5), list.max());
  EXPECT_TRUE(list.settled());
}

TEST(Glide, IsSentToADestination) {
  dampkit::Glide<double> list({.half_life = 0.25, .stop_within = 0.5});
  list.set_destination(300);
  EXPECT_NEAR(list.velocity(), 831.776617, 1e-6);
  EXPECT_NEAR(list.coast(2.25), 300 - 300.0 / 512, 1e-9);
  EXPECT_NEAR(list.coast(0.25), 300, 1e-9);
}

TEST(FixedStep, FloatFramesNeitherAddNorDropAStep) {
  dampkit::FixedStep<float> physics({.fps = 60});
  int steps = 0;
  for (int frame = 0; frame < 144 * 600; ++frame) {
    physics.advance(1.0F / 144, [&](float) { ++steps; });
  }
  EXPECT_EQ(steps, 60 * 600);
}

TEST(Convert, OtherLibrariesSprings) {
  const auto physical = dampkit::to_spring({.stiffness = 300, .damping = 20, .mass = 2});
  EXPECT_NEAR(physical.half_life, 0.101263, 1e-6);
  EXPECT_NEAR(physical.damping_ratio, 0.408248, 1e-6);
  const auto tense = dampkit::to_spring({.tension = 170, .friction = 26});
  EXPECT_NEAR(tense.half_life, 0.128511, 1e-6);
  EXPECT_NEAR(tense.damping_ratio, 0.997054, 1e-6);
  const auto timed = dampkit::to_spring<float>({.duration = 0.5, .bounce = -0.5});
  EXPECT_NEAR(timed.half_life, 0.227982, 1e-6);
  EXPECT_EQ(timed.damping_ratio, 2);
}

} // namespace
