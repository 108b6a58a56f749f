uniform sampler2D p3d_Texture0;
in vec2 place;
in vec4 colour;
out vec4 result;

void main() {
    result = texelFetch(p3d_Texture0, ivec2(place), 0) * colour;
}
