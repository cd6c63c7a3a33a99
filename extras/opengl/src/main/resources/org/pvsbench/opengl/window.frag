// Follows row.glsl. Runs only where a window lies before the finished depth.
layout(early_fragment_tests) in;

flat in uint id;

void main() {
    note(id, uvec2(gl_FragCoord.xy));
}
