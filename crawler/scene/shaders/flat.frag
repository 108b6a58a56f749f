uniform sampler2D p3d_Texture0;
uniform vec4 p3d_TexAlphaOnly;  // White for a font's page, which holds no colour.
in vec2 place;
in vec4 colour;
out vec4 result;

void main() {
    result = (texture(p3d_Texture0, place) + p3d_TexAlphaOnly) * colour;
}
