# Runs the fixtures in Godot's own loop, for FRAME_TIMES. It needs --fixed-fps 60, and sets each
# frame's length through the time scale.
extends SceneTree

var frame_times = Array(OS.get_environment("FRAME_TIMES").split_floats(" "))


func _initialize():
	for path in ["player.gd", "pointer.gd"]:
		root.add_child(load(path).new())
	start_frame()


func _idle(_delta):
	if frame_times.empty():
		quit()
	else:
		start_frame()


func start_frame():
	Engine.time_scale = frame_times.pop_front() * 60
