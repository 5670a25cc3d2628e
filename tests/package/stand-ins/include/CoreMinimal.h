// As much of Unreal 5 as the fixtures use. Vectors are doubles, and the clock is a float.
#pragma once
#include <math.h>
#include <stdio.h>

#define UCLASS(...)
#define UPROPERTY(...)
#define TEXT(text) text
#define UE_LOG(category, level, format, ...) printf(format "\n", __VA_ARGS__)

struct FVector {
  double X = 0, Y = 0, Z = 0;

  FVector() = default;
  FVector(double x, double y, double z) : X(x), Y(y), Z(z) {}

  FVector operator+(const FVector& other) const { return {X + other.X, Y + other.Y, Z + other.Z}; }
  FVector operator-(const FVector& other) const { return *this + other * -1; }
  FVector operator*(double k) const { return {X * k, Y * k, Z * k}; }
  FVector operator*=(double k) { return *this = *this * k; }
  double SizeSquared() const { return X * X + Y * Y + Z * Z; }
};

struct FMath {
  static float Exp(float power) { return expf(power); }
  static double Exp(double power) { return exp(power); }

  // Unreal 5 resolves a mix of float and double, but Unreal 4 does not, so a fix may not rely on it.
  static float Pow(float value, float power) { return powf(value, power); }
  static double Pow(double value, double power) { return pow(value, power); }
  template <class T> static T Min(T a, T b) { return a <= b ? a : b; }
  template <class T> static T Max(T a, T b) { return a >= b ? a : b; }
  template <class T> static T Clamp(T x, T min, T max) { return x < min ? min : x < max ? x : max; }

  template <class T, class Share> static T Lerp(const T& from, const T& to, const Share& share) {
    return T(from + (to - from) * share);
  }

  // In both, a speed of 0 means "at once", and the last sliver of the way is skipped.
  template <class From, class To, class Seconds, class Speed>
  static auto FInterpTo(From from, To to, Seconds seconds, Speed speed) {
    using Real = decltype(from * to * seconds * speed);
    const bool lands = speed <= 0 || (to - from) * (to - from) < 1e-8;
    return lands ? Real(to) : Lerp<Real>(from, to, Clamp<Real>(seconds * speed, 0, 1));
  }

  static FVector VInterpTo(const FVector& from, const FVector& to, float seconds, float speed) {
    const bool lands = speed <= 0 || (to - from).SizeSquared() < 1e-4;
    return lands ? to : Lerp(from, to, Clamp(seconds * speed, 0.f, 1.f));
  }
};
