#version 450

// For each cell, the first pixel that shows it in each of the four classes of odd and even x and y.
// A minimum does not depend on the order in which pixels arrive.
layout(std430, binding = 0) buffer Row {
    uint firstPixels[];
};

layout(location = 8) uniform uint resolution;

void note(uint cell, uvec2 at) {
    uint slot = 4u * cell + 2u * (at.y & 1u) + (at.x & 1u);
    uint pixel = at.y * resolution + at.x;
    if (pixel < firstPixels[slot]) {
        atomicMin(firstPixels[slot], pixel);
    }
}
