#version 450

flat in uint id;
out uint colour;

void main() {
    colour = id;
}
