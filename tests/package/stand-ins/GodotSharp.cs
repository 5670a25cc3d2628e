// As much of Godot 4's C# as the fixtures use. Its clock is a double, its vectors are floats, and
// Lerp does not clamp. Main runs every node for FRAME_TIMES.
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Godot
{
    public struct Vector2
    {
        public float X, Y;

        public Vector2(float x, float y) { X = x; Y = y; }

        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.X * k, a.Y * k);

        public Vector2 Lerp(Vector2 to, float weight) =>
            new Vector2(Mathf.Lerp(X, to.X, weight), Mathf.Lerp(Y, to.Y, weight));
    }

    public static class Mathf
    {
        public static float Exp(float power) => (float)Math.Exp(power);
        public static double Exp(double power) => Math.Exp(power);
        public static float Pow(float value, float power) => (float)Math.Pow(value, power);
        public static double Pow(double value, double power) => Math.Pow(value, power);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static double Min(double a, double b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static double Max(double a, double b) => Math.Max(a, b);
        public static float Clamp(float value, float min, float max) => Min(Max(value, min), max);
        public static double Clamp(double value, double min, double max) => Min(Max(value, min), max);
        public static float Lerp(float from, float to, float weight) => from + (to - from) * weight;
        public static double Lerp(double from, double to, double weight) => from + (to - from) * weight;
        public static float MoveToward(float from, float to, float step) => from + Clamp(to - from, -step, step);
        public static double MoveToward(double from, double to, double step) => from + Clamp(to - from, -step, step);
    }

    public static class GD
    {
        public static void Print(string message) => Console.WriteLine(message);
    }

    public class ExportAttribute : Attribute { }

    public class Node2D
    {
        static double frameTime;

        public Vector2 Position { get; set; }
        public float Rotation { get; set; }

        public double GetProcessDeltaTime() => frameTime;
        public virtual void _Process(double delta) { }

        static void Main()
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            var nodes = Assembly.GetExecutingAssembly().GetTypes()
                .Where(type => type.IsSubclassOf(typeof(Node2D)))
                .Select(type => (Node2D)Activator.CreateInstance(type)).ToList();
            foreach (var seconds in Environment.GetEnvironmentVariable("FRAME_TIMES").Split(' '))
            {
                frameTime = double.Parse(seconds);
                foreach (var node in nodes) node._Process(frameTime);
            }
        }
    }
}
