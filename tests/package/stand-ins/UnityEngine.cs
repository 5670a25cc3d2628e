// As much of Unity as the tuner's code uses, on one axis.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x;

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3 { x = a.x + b.x };
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3 { x = a.x - b.x };
        public static Vector3 operator *(Vector3 a, float k) => new Vector3 { x = a.x * k };
        public static Vector3 operator *(float k, Vector3 a) => a * k;

        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) =>
            a + (b - a) * (t < 0 ? 0 : t > 1 ? 1 : t);
    }

    public static class Mathf
    {
        public static float Exp(float power) => (float)Math.Exp(power);
        public static float Sin(float angle) => (float)Math.Sin(angle);
        public static float Cos(float angle) => (float)Math.Cos(angle);
        public static float Sqrt(float value) => (float)Math.Sqrt(value);
        public static float Pow(float value, float power) => (float)Math.Pow(value, power);
        public static float Max(float a, float b) => a > b ? a : b;
    }

    public static class Time
    {
        public static float deltaTime;
    }

    public class Transform
    {
        public Vector3 position { get; set; }
    }

    public class MonoBehaviour
    {
        public Transform transform { get; } = new Transform();
    }
}
