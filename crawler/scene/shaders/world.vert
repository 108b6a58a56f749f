// All lighting is done here, because software renderers pay for every instruction at every pixel.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 frame[4];  // See shading.Atmosphere.
uniform vec4 own[3];    // See shading.Tint.

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 albedo;  // Alpha is how far it glows.
in vec3 tile;    // A place in a layer of the texture.
in vec4 baked;   // Alpha is the share that flickers.
in vec3 finish;  // Solid: gloss, glow of the texture's mask, swell. Sheer: gloss, cover, faces the eye.

out vec2 place;
flat out float layer;
out vec4 shade;
out float cover;  // Solid: how much haze lies over it. Sheer: how much it hides.

void main() {
    vec3 at = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
#ifdef SHEER
    at += finish.z * p3d_Normal;
#else
    at += normal * finish.z * sin(frame[0].w + dot(p3d_Vertex.xyz, vec3(1.3, 1.7, 2.1)));
#endif
    gl_Position = p3d_ProjectionMatrix * vec4(at, 1.0);

    float range = length(at);
    vec3 to_eye = -at / range;
    float facing = max(dot(normal, to_eye), 0.0);
    float beam = smoothstep(0.78, 1.0, to_eye.z);
    float lamp = own[0].w * (0.14 / (1.0 + 0.06 * range * range) + 0.8 * beam / (1.0 + 0.035 * range * range));
    float steady = 1.0 - baked.a * frame[1].w;

    vec3 to_flash = frame[2].xyz - at;
    float flash_range = dot(to_flash, to_flash) + 0.01;
    float flash = (0.3 + max(dot(normal, to_flash), 0.0) * inversesqrt(flash_range)) / (1.0 + flash_range);

    float side = max(dot(normal, vec3(-0.52, 0.74, 0.43)), 0.0);
    float key = 0.16 + 1.35 * side * side;
    vec3 light = baked.rgb * steady * frame[1].x + own[0].rgb * key + frame[3].rgb * flash
        + frame[0].rgb * lamp * (0.22 + 0.78 * facing * facing);
    // White light is held back more than coloured, or pale walls would burn out.
    float strength = 0.7 * max(light.r, max(light.g, light.b)) + 0.45 * min(light.r, min(light.g, light.b));
    light = 1.8 * pow(light / (1.0 + strength), vec3(0.72));

    float clear = 1.0 - smoothstep(0.0, frame[2].w, range);
    float sheen = facing * facing * facing * facing;
    vec3 colour = albedo.rgb * mix(light, own[1].rgb * steady, albedo.a);
    colour += own[2].rgb * (0.25 * albedo.rgb + (1.0 - facing) * (1.0 - facing));
    place = tile.xy;
    layer = tile.z;
#ifdef SHEER
    shade = vec4(colour * clear + finish.x * sheen * sheen * lamp, 0.0) * own[1].w;
    cover = max(finish.y, own[2].w) * clear * own[1].w;
#else
    float shine = finish.x * (0.18 + sheen * sheen) * (lamp + 0.5 * light.g);
    shade = vec4(colour, shine + finish.y) * clear;
    cover = 1.0 - clear;
#endif
}
