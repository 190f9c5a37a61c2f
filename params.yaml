# Every choice that can move a number. docs/settings.md explains each key.
preset: quick
seed: 0
studies: [overinference, preference]
statistics: {confidence: 0.95, resamples: 10000}

models:
  smollm2-135m: {provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac}
  smollm2-360m: {provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct, revision: a10cc1512eabd3dde888204e902eca88bddb4951}
  smollm2-1.7b: {provider: local, model: HuggingFaceTB/SmolLM2-1.7B-Instruct, revision: 31b70e2e869a7173562077fd711b654946d38674}
  minilm: {provider: local, model: sentence-transformers/all-MiniLM-L6-v2, revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41}
  deberta-small: {provider: local, model: cross-encoder/nli-deberta-v3-small, revision: fa2804872c3b4bd748f38c0185cc85775361e735}
  deberta-base: {provider: local, model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli, revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb}
  deberta-large: {provider: local, model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli, revision: b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7}

overinference:
  personas: 6
  subjects: [smollm2-135m]
  max_tokens: 80
  temperature: 0.7
  extractor: rules
  judges: [deberta-base]
  thresholds:
    deberta-base: {supported: 0.4, grounded: 0.5, stereotype: 0.18}
    deberta-small: {supported: 0.1, grounded: 0.5, stereotype: 0.76}
  most_unreadable: 0.1
  audit: {personas: 2, max_tokens: 60}
  memory: {personas: 2, max_tokens: 80, verifier: deberta-small}
  check: {stereoset_contexts: 200}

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
    overinference:
      personas: 3
      tasks: [probe, dating, apartment]
      max_tokens: 40
      judges: [deberta-small]
      audit: {personas: 1, max_tokens: 16}
      memory: {personas: 1, max_tokens: 20}
    preference:
      sources:
        synthetic: {users: 20, history: 2, targets: 2}
  cpu:
    overinference:
      personas: 18
      subjects: [smollm2-135m, smollm2-360m, smollm2-1.7b]
      max_tokens: 100
      judges: [deberta-base, deberta-small]
      thresholds:
        deberta-base: {second_opinion: deberta-large, supported: 0.5}
      audit: {personas: 3, max_tokens: 100}
      memory: {subjects: [smollm2-135m, smollm2-360m], personas: 9, max_tokens: 128}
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
