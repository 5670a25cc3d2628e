// Runs every MonoBehaviour for FRAME_TIMES. A field called target gets a still object.
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class UnityPlayer
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var scripts = Assembly.GetExecutingAssembly().GetTypes()
            .Where(type => type.IsSubclassOf(typeof(MonoBehaviour)))
            .Select(Activator.CreateInstance).ToList();
        Action<string> send = message => scripts.ForEach(script => script.GetType()
            .GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(script, null));

        var target = new Transform { position = new Vector3(10, 4, 8) };
        foreach (var script in scripts) script.GetType().GetField("target")?.SetValue(script, target);
        send("Start");
        foreach (var seconds in Environment.GetEnvironmentVariable("FRAME_TIMES").Split(' '))
        {
            Time.deltaTime = float.Parse(seconds);
            send("Update");
            send("LateUpdate");
        }
    }
}
