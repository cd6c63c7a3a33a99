// Follows row.glsl. One invocation for each pixel of the six pictures.
layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0, r32ui) readonly uniform uimage2D pictures;

const uint NOTHING = 0xffffffffu;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(at, imageSize(pictures)))) {
        uint cell = imageLoad(pictures, at).r;
        if (cell != NOTHING) {
            note(cell, uvec2(at));
        }
    }
}
