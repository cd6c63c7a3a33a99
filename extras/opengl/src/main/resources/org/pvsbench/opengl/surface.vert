#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in uint cell;

layout(location = 0) uniform vec3 eye;
layout(location = 1) uniform mat3 axes; // Columns: right, up, forward.

flat out uint id;

// Far below the clearance of a sample point, so that no wall is cut away. Depth is this over the distance.
const float NEAR = 1e-5;

void main() {
    vec3 seen = (position - eye) * axes;
    gl_Position = vec4(seen.xy, NEAR, seen.z);
    id = cell;
}
