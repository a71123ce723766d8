// What a mesh's two stages share. The values given are:
//   0  its colour
//   1  what it emits, and its alpha cutoff
//   2  metalness, roughness, toon steps, and 1 if it is additive
//   3  the strengths of its normal and occlusion maps, and how many morph targets and vertices it has
// A map's kind is 0 for none, 1 for an image, and 2 for a render target.
uniform sampler2D scene_numbers;

#define NEEDS_PLACE (IS_LIT == 1 || IS_CUSTOM == 1 || FOG_KIND > 0)
#define NEEDS_COLOR (MESH_PASS == 0 || ALPHA_MODE > 0 || IS_CUSTOM == 1)

#if NEEDS_COLOR && HAS_COLORS
VARYING vec4 v_color;
#elif NEEDS_COLOR
flat VARYING vec4 v_color;
#endif
#if MESH_PASS == 0
flat VARYING vec4 v_flash;
#endif
#if NEEDS_PLACE
VARYING vec3 v_offset;
#endif
#if HAS_NORMALS
VARYING vec3 v_normal;
#endif
#if COLOR_MAP
VARYING vec2 v_color_uv;
#endif
#if METAL_ROUGH_MAP
VARYING vec2 v_metal_rough_uv;
#endif
#if NORMAL_MAP
VARYING vec2 v_normal_uv;
#endif
#if OCCLUSION_MAP
VARYING vec2 v_occlusion_uv;
#endif
#if EMISSIVE_MAP
VARYING vec2 v_emissive_uv;
#endif
#if IS_CUSTOM
VARYING vec2 v_uv;
flat VARYING int v_first_value;
#endif
