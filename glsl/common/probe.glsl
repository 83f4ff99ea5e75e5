// `publish("Name: format", values)` adds a line to the inspector's account of a pixel, with up to four numbers in the
// format's {} fields. It is compiled away except when one pixel is being explained. The loader swaps each text for a
// number; one that starts with @ is not a line, but something for the inspector to draw.
#ifdef PROBING
layout(rgba32f) uniform writeonly image2DArray probe_records;
int probe_count = 0;

// When there is no more room the last place is used again, so the result, which comes last, is never lost.
void record(int label, vec4 values) {
    int place = min(probe_count++, imageSize(probe_records).x - 1);
    imageStore(probe_records, ivec3(place, 0, 0), values);
    imageStore(probe_records, ivec3(place, 1, 0), vec4(label));
}
void record(int label, vec3 values) { record(label, vec4(values, 0.0)); }
void record(int label, vec2 values) { record(label, vec4(values, 0.0, 0.0)); }
void record(int label, float value) { record(label, vec4(value)); }

#define publish(label, values) record(label, values)
#else
#define publish(label, values)
#endif
