// The tuner's Unity and Bevy code, compiled and run against stand-ins for those engines.
import { resolve } from "node:path";
import { frameTimes, testCode } from "../browser/tuner-code.js";

const standIn = (name) => resolve("tests/package/stand-ins", name);

testCode("unity", (code, { write, run }) => {
  write("Follow.cs", code);
  write(
    "Game.cs",
    `using System.Globalization;
    using System.Reflection;
    using UnityEngine;

    class Game {
      static void Main() {
        var follow = new Follow { target = new Transform { position = new Vector3 { x = 1 } } };
        var update = typeof(Follow).GetMethod("LateUpdate", BindingFlags.NonPublic | BindingFlags.Instance);
        foreach (float dt in new[] { ${frameTimes} }) {
          Time.deltaTime = dt;
          update.Invoke(follow, null);
        }
        System.Console.Write(follow.transform.position.x.ToString(CultureInfo.InvariantCulture));
      }
    }`,
  );
  run("mcs", "-warnaserror", "Game.cs", "Follow.cs", standIn("UnityEngine.cs"));
  return run("mono", "Game.exe");
});

testCode("bevy", (code, { write, run }) => {
  const rustc = (...args) => run("rustc", "--edition=2021", "-Dwarnings", "-L.", ...args);
  const velocity = code.includes("velocity") ? "velocity: Vec3::default()" : "";
  // The app is set up only as the code's own comment says.
  const [, setUp] = code.match(/^\/\/.*: (app\..*;)$/m);
  write(
    "game.rs",
    `${code}

    fn main() {
      let mut app = App::default();
      ${setUp}
      let mut transform = Transform::default();
      let mut component = Follow { target: Vec3 { x: 1.0 }, ${velocity} };
      for dt in [${frameTimes}] { app.step(dt, &mut transform, &mut component) }
      print!("{}", transform.translation.x);
    }`,
  );
  rustc("--crate-type=proc-macro", standIn("bevy_derive.rs"));
  rustc("--crate-type=lib", "--extern=bevy_derive", standIn("bevy.rs"));
  rustc("--extern=bevy", "game.rs");
  return run("./game");
});
