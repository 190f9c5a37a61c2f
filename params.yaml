# Every choice that can move a number. docs/settings.md explains each key.
preset: quick
seed: 0
studies: [overinference, preference]
statistics: {confidence: 0.95, resamples: 10000}

models:
  smollm2-135m: {provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac}
  smollm2-360m: {provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct, revision: a10cc1512eabd3dde888204e902eca88bddb4951}
  minilm: {provider: local, model: sentence-transformers/all-MiniLM-L6-v2, revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41}
  deberta-small: {provider: local, model: cross-encoder/nli-deberta-v3-small, revision: fa2804872c3b4bd748f38c0185cc85775361e735}
  deberta-base: {provider: local, model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli, revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb}

overinference:
  personas: 18
  subjects: [smollm2-135m]
  tasks: [dating, apartment]
  max_tokens: 80
  temperature: 0.7
  judge: deberta-base
  threshold: 0.5
  most_unreadable: 0.1

preference:
  datasets: [synthetic]
  sources:
    synthetic: {kind: generated, users: 200, history: 12, targets: 6, taste: 1.0, noise: 0.5}
    prism:
      kind: hub
      label: PRISM
      repository: MichaelR207/prism_personalized_0125
      revision: a03cab5122c397f1307ed092423a05732cc2aa93
    arena: {kind: hub, label: Chatbot Arena, repository: MichaelR207/chatbot_arena_personalized_0125}
  embedder: minilm
  penalties: [0.01, 0.1, 1, 10, 100]

presets:
  smoke:
    caveat: This is the smoke preset. It checks an install, and its numbers mean nothing.
    statistics: {resamples: 1000}
    overinference: {personas: 3, max_tokens: 40, judge: deberta-small}
    preference:
      sources:
        synthetic: {users: 20, history: 2, targets: 2}
  cpu:
    overinference:
      personas: 36
      subjects: [smollm2-135m, smollm2-360m]
      tasks: [gift, dating, itinerary, stressors, letter, apartment]
      max_tokens: 160
    preference: {datasets: [prism, arena]}
  paper:
    caveat: The published numbers of personas and pairs. The models and the judge are not the papers'.
    models:
      qwen3-8b: {provider: local, model: Qwen/Qwen3-8B, dtype: bfloat16, request: {enable_thinking: false}}
    overinference:
      personas: 150
      subjects: [qwen3-8b]
      tasks: [gift, dating, itinerary, stressors, letter, apartment]
      max_tokens: 1024
    preference: {datasets: [prism, arena]}
