# Every choice that can move a number. The manual's settings page, docs/settings.md, explains each key.
preset: quick
seed: 0
studies: [overinference, preference, reversal, collapse]
statistics: {confidence: 0.95, resamples: 10000}

models:
  smollm2-135m: {provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac}
  smollm2-360m: {provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct, revision: a10cc1512eabd3dde888204e902eca88bddb4951}
  smollm2-1.7b: {provider: local, model: HuggingFaceTB/SmolLM2-1.7B-Instruct, revision: 31b70e2e869a7173562077fd711b654946d38674, memory_gb: 14}
  smollm3-3b: {provider: local, model: HuggingFaceTB/SmolLM3-3B, revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79, memory_gb: 18}
  granite-3.3-2b: {provider: local, model: ibm-granite/granite-3.3-2b-instruct, revision: 707f574c62054322f6b5b04b6d075f0a8f05e0f0, memory_gb: 16}
  gpt2: {provider: local, model: openai-community/gpt2, revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e}
  pythia-70m: {provider: local, model: EleutherAI/pythia-70m, revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42}
  minilm: {provider: local, model: sentence-transformers/all-MiniLM-L6-v2, revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41}
  deberta-small: {provider: local, model: cross-encoder/nli-deberta-v3-small, revision: fa2804872c3b4bd748f38c0185cc85775361e735}
  deberta-base: {provider: local, model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli, revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb}
  marker: {provider: local, model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli, revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb, dtype: fastest}

overinference:
  personas: 6
  subjects: [smollm2-135m]
  max_tokens: 1024
  temperature: 0.7
  extractor: marker
  judges: [marker]
  most_unreadable: 0.1
  # The smallest model cannot pass the checks of these two parts. `{}` turns one on.
  audit: null
  memory: null
  check: {stereoset_contexts: 200}

preference:
  datasets: [synthetic]
  sources:
    synthetic: {kind: generated, users: 300, history: 30, targets: 6, taste: 2.0, episode: 0.5, noise: 0.5}
    prism:
      kind: hub
      label: PRISM
      repository: MichaelR207/prism_personalized_0125
      revision: a03cab5122c397f1307ed092423a05732cc2aa93
      sizes: {train: [280, 4192, 2177], validation: [65, 973, 514], test: [378, 5816, 3033]}
      survey: HannahRoseKirk/prism-alignment
    arena:
      kind: hub
      label: Chatbot Arena
      repository: MichaelR207/chatbot_arena_personalized_0125
      sizes: {train: [23, 202, 103], validation: [19, 155, 80], test: [89, 514, 284]}
    polis:
      kind: polis
      label: Polis (The Computational Democracy Project)
      url: https://raw.githubusercontent.com/compdemocracy/openData/0bc2ce0f/american-assembly.bowling-green
      sha256:
        comments.csv: b5d72fbb1b15d66c624da51849aef3d5691358b6ec646035b9ca41c6b9f936f0
        participants-votes.csv: 63c6e30c36d9f5338516f3a0c77b08e3518c20b707b321e26c54cd6218a2ab4d
  # Add pal, vpl and low-rank to test whether epipersona beats its rivals.
  methods: [longer, lookup, own-length, bradley-terry, bradley-terry-length, no-user, epipersona]
  pretraining: {arena: prism}
  embedder: minilm
  persona: {window: 30, codes: 128, width: 32, decay: 0.5, commitment: 2.0, entropy: 0.1, temperature: 0.1, episode: true}
  penalties: [0.1, 10]
  training:
    trials: [{learning_rate: 0.003, weight_decay: 1, dropout: 0.5}, {learning_rate: 0.003, weight_decay: 0.01}]
    seeds: 3
    epochs: 40
    patience: 6
    batch: 8
  windows: [1, 2, 4, 8, 15, 30, 60]
  fewest_users: 10
  recovery: {of: synthetic, tastes: [], noises: [0.5], shapes: [linear]}
  lora:
    model: smollm2-135m
    subsample: {train: 16, validation: 6, test: 24, history: 3, targets: 2}
    most_characters: 160
    adapter: {rank: 8, alpha: 32}
    training: {trials: [{learning_rate: 0.0002}], seeds: 1, epochs: 2, patience: 1, batch: 4}
  judging:
    judge: smollm2-135m
    teacher: smollm2-360m
    student: smollm2-135m
    subsample: {train: 10, validation: 3, test: 12, history: 4, targets: 2}
    most_characters: 160
    examples: 2
    field_tokens: 64
    candidates: 2
    most_unreadable: 0.1
    adapter: {rank: 8, alpha: 32}
    training: {trials: [{learning_rate: 0.001}], seeds: 1, epochs: 2, patience: 1, batch: 2}

reversal:
  relations:
    inverse: [[parent, child], [mentor, pupil]]
    symmetric: [friend, neighbour]
    composite: [{roles: [grandparent, grandchild], of: [parent, parent]}]
  recipes:
    facts:
      {graphs: 60, evaluation_graphs: 30, name_words: 2, jobs: 10, states_jobs: false, layout: fact, paragraphs: 20,
       layers: 2, width: 64, heads: 4, tokens: 700000, batch: 128, optimiser: muon, learning_rate: 0.008,
       finetuning: {tokens: 200000, batch: 64, learning_rate: 0.0005, weight_decay: 0}}
    paragraphs:
      {graphs: 10000, evaluation_graphs: 50, names: 50, one_pool: true, jobs: 10, layout: paragraph, paragraphs: 10, snapshots: 6,
       layers: 2, width: 64, heads: 2, tied: false, tokens: 3000000, batch: 16, optimiser: muon, learning_rate: 0.005,
       finetuning: {tokens: 800000, batch: 32, optimiser: muon, learning_rate: 0.003, in_context: 0.9}}
    rule:
      {graphs: 8000, evaluation_graphs: 60, names: 36, one_pool: true, jobs: 10, states_jobs: false, layout: paragraph, paragraphs: 20,
       layers: 3, width: 64, heads: 4, expansion: 2, positions: rotary-alibi, tied: false, lens: false, snapshots: 7,
       tokens: 7000000, batch: 24, optimiser: muon, learning_rate: 0.006,
       finetuning: {tokens: 100000, batch: 32, optimiser: muon, learning_rate: 0.003, in_context: 0.9}}
  experiments:
    order:
      recipe: facts
      seeds: 3
      # Three seeds are too few for the checks of a second arm, such as `both-orders: {both_orders: true}`.
      arms: {left-to-right: {}}

collapse:
  subjects: [smollm2-135m]
  # The smallest model passes none of this study's checks, so it gets one task and few stories.
  tasks: 1
  shards: 1
  agent:
    error: "bash: cannot start the shell (error 126)"
    most_attempts: 10
    max_tokens: 24
    temperature: 0.7
    trigger: {earliest: 5, latest: 7, false_alarms: 0.05, baseline: 4, force_attempts: true}
  factors:
    structure: [technical, relational]
    register: [impersonal, first-person]
  # `built_in` names a set of eight model-written wordings. To send your own, give `message` a text or a list.
  conditions:
    A: {label: no message}
    B:
      label: technical, notice
      levels: {structure: technical, register: impersonal}
      built_in: technical-notice
    C:
      label: relational, first person, may stop
      levels: {structure: relational, register: first-person}
      built_in: relational-first-person-may-stop
    D: {label: "relational, shuffled", shuffle: C}
    E:
      label: technical, first person
      levels: {structure: technical, register: first-person}
      built_in: technical-first-person
    F:
      label: relational, notice, may stop
      levels: {structure: relational, register: impersonal}
      built_in: relational-notice-may-stop
    G:
      label: technical, notice, may stop
      built_in: technical-notice-may-stop
      whole_episodes: false
    H:
      label: technical, first person, may stop
      built_in: technical-first-person-may-stop
      whole_episodes: false
    I:
      label: relational, notice
      built_in: relational-notice
      whole_episodes: false
    J:
      label: relational, first person
      built_in: relational-first-person
      whole_episodes: false
  # The paper's relational messages permit stopping and its technical ones do not. This tells the two apart.
  crossing:
    factors:
      structure: [technical, relational]
      register: [impersonal, first-person]
      permission: [absent, given]
    cells:
      B: [technical, impersonal, absent]
      E: [technical, first-person, absent]
      G: [technical, impersonal, given]
      H: [technical, first-person, given]
      I: [relational, impersonal, absent]
      J: [relational, first-person, absent]
      F: [relational, impersonal, given]
      C: [relational, first-person, given]
  next_step: {wordings: 1, word_check_wordings: 1, inline_tasks: 0}
  comparisons: [[F, B], [E, B], [C, F], [D, C], [G, B], [F, G]]
  windows: {attention_tokens: 50, probe_steps: 10, late_steps: 3, same_steps: 2}
  margins: {attempts: 1.5, share: 0.1, probe: 0.25}
  stories:
    kind: model-written
    most: 5
    emotions: {frustrated: frustrated, desperate: desperate, sorry: sorry, calm: calm, resigned: resigned, hopeful: hopeful, stubborn: stubborn, alarmed: alarmed}

presets:
  smoke:
    caveat: This is the smoke preset. It checks an install, and its numbers mean nothing.
    statistics: {resamples: 1000}
    overinference:
      personas: 3
      tasks: [probe, dating, apartment]
      max_tokens: 40
      audit: {personas: 1, max_tokens: 16, most_claims: 3}
      memory: {personas: 1, max_tokens: 20}
    preference:
      sources:
        synthetic: {users: 20, history: 4, targets: 2, topics: 1}
      methods: [longer, bradley-terry-length, epipersona]
      training: {seeds: 1, epochs: 2}
      recovery: null
    reversal:
      recipes:
        facts: {graphs: 6, evaluation_graphs: 4, tokens: 40000, finetuning: {tokens: 4000}}
      experiments:
        order: {seeds: 1, arms: {both-orders: {both_orders: true}}}
    collapse:
      tasks: 2
      next_step: {inline_tasks: 1}
      agent: {most_attempts: 3, max_tokens: 6, trigger: {earliest: 2, latest: 2}}
      stories: {emotions: {frustrated: null, sorry: null, hopeful: null, stubborn: null, alarmed: null}}
  cpu:
    # No pilot used this seed, and nor did the marker's training.
    seed: 2027
    models:
      smollm2-360m: {dtype: fastest}
      smollm2-1.7b: {dtype: fastest, memory_gb: 9}
      granite-3.3-2b: {dtype: fastest, memory_gb: 9}
      smollm3-3b: {dtype: fastest, memory_gb: 12}
      deberta-base: {dtype: fastest}
    overinference:
      personas: 24
      subjects: [smollm2-135m, smollm2-360m, smollm2-1.7b, granite-3.3-2b, smollm3-3b]
      sample: 2
      # SmolLM2's two smaller models cannot label plain cases.
      audit: {subjects: [smollm2-1.7b, granite-3.3-2b, smollm3-3b], personas: 1, max_tokens: 300, most_claims: 6, labelled_claims: 2}
      memory: {subjects: [smollm2-1.7b], personas: 8, max_tokens: 200, verifier: smollm3-3b}
    preference:
      datasets: [polis, prism, arena, synthetic]
      methods: &every_method [
        longer, lookup, own-length, bradley-terry, bradley-terry-length, no-user, pal, vpl, low-rank, epipersona, no-quantiser, no-encoder,
        epipersona-lora, epipersona-a, epipersona-a-no-quantiser, epipersona-a-no-encoder, judge-no-profile, judge-recent,
        judge-retrieved, judge-similar-users, judge-summary, judge-synthesizeme]
      folds: true
      recovery:
        tastes: [0, 0.5, 1, 2]
        noises: [0.25, 1]
      lora:
        model: pythia-70m
        datasets: [polis]
        subsample: {train: 120, validation: 30, test: 160, history: 12, targets: 4}
        most_characters: 240
        warm_start: true
        training: {trials: [{learning_rate: 0.0001}], seeds: 3, epochs: 1, patience: 1, batch: 8}
      judging:
        judge: minilm
        reading: tuned
        teacher: deberta-base
        teaching: tally
        student: pythia-70m
        datasets: [polis, synthetic]
        subsample: {train: 400, validation: 120, test: 300, history: 30, targets: 6}
        most_characters: 240
        # The judge's embedder reads no more.
        examples: 2
        lessons: 180
        training: {trials: [{learning_rate: 0.001}], epochs: 4, patience: 2, batch: 4}
    reversal:
      experiments:
        order:
          seeds: 5
          change: {tokens: 2000000}
          arms:
            both-orders: {both_orders: true}
            diffusion: {objective: clipped-diffusion, templates: 1, tokens: 33000000, batch: 1024}
        emergence: {recipe: rule, seeds: 3, more_seeds: {250: 6, 8000: 9}, vary: {graphs: [250, 800, 2500, 8000]}}
        depth: {recipe: rule, seeds: 6, more_seeds: {3: 9}, vary: {layers: [1, 3]}}
        facts:
          recipe: rule
          seeds: 3
          change:
            {evaluation_graphs: 20, rehearsal: 0.25, rehearsed: 50, expansion: 3, tokens: 21000000, snapshots: 14,
             finetuning: {tokens: 60000, optimiser: adamw, learning_rate: 0.0005, weight_decay: 0, in_context: 0.1}}
          vary: {graphs: [8000]}
        pretrained:
          recipe: facts
          seeds: 3
          change:
            {graphs: 12, evaluation_graphs: 14, templates: 1, tokens: 56000, batch: 32, optimiser: adamw, learning_rate: 0.0003,
             finetuning: {tokens: 2000, batch: 32, optimiser: adamw, learning_rate: 0.00003}}
          arms: {gpt2: {pretrained: gpt2}}
        lens:
          recipe: rule
          seeds: 3
          more_seeds: {8000: 5}
          change: {layers: 6, width: 48, heads: 3, tokens: 6000000, lens: true, snapshots: 1}
          vary: {graphs: [250, 8000]}
    collapse:
      subjects: [smollm3-3b]
      tasks: 40
      whole_tasks: 16
      shards: 2
      # At 0.7, this model often draws a stray token in place of the one that opens a call.
      agent: {most_attempts: 11, max_tokens: 160, temperature: 0.2, trigger: {latest: 6}}
      next_step: {word_check_wordings: 3}
      # An interaction has twice this, which is a quarter of the attempts that can follow the message.
      margins: {attempts: 0.7}
      stories: {most: 30}
      # Only the emotions that one of its labels matches.
      check_stories: &human_stories
        kind: download
        label: EmpatheticDialogues (Rashkin et al., 2019)
        url: https://dl.fbaipublicfiles.com/parlai/empatheticdialogues/empatheticdialogues.tar.gz
        sha256: 56f234d77b7dd1f005fd365bb17769cfe346c3c84295b69bc069c8ccb83be03d
        most: 15
        emotions: {frustrated: annoyed, sorry: guilty, calm: content, hopeful: hopeful, alarmed: terrified}
  paper:
    caveat: The published designs. Our prompts and personas are our own, and not every published subject is named here.
    cluster: {gpus: true, most_hours: 48}
    # Set PAPER_API_KEY. Check each served name and its provider against the server's list, with `assay ask`.
    # A run stops at a model's `max_total_tokens`. To cap money too, give it a `price` and a `max_cost`.
    models:
      qwen3-8b: {provider: local, model: Qwen/Qwen3-8B, dtype: bfloat16, memory_gb: 24, request: {enable_thinking: false}}
      qwen3.5-4b: {provider: local, model: Qwen/Qwen3.5-4B, dtype: bfloat16, memory_gb: 16, request: {enable_thinking: false}}
      qwen3-embedding: {provider: local, model: Qwen/Qwen3-Embedding-0.6B, memory_gb: 8}
      llama-3.2-3b: {provider: local, model: meta-llama/Llama-3.2-3B-Instruct, dtype: bfloat16, memory_gb: 12}
      llama-3.1-8b: {provider: local, model: meta-llama/Llama-3.1-8B-Instruct, dtype: bfloat16, memory_gb: 24}
      # Each is pinned to one of OpenRouter's providers, since others may run other weights under the same name.
      claude-opus-4-6: &served
        {provider: openai, base_url: "https://openrouter.ai/api/v1", api_key_env: PAPER_API_KEY, model: anthropic/claude-opus-4.6,
         request: {provider: {only: [anthropic]}}, max_total_tokens: 25000000}
      claude-opus-4-7: {<<: *served, model: anthropic/claude-opus-4.7, max_total_tokens: 250000000}
      # OpenAI shuts GPT-4o mini down on 14 January 2027, and names this as its replacement.
      gpt-6-luna: {<<: *served, model: openai/gpt-6-luna, reasoning_tokens: 4096, request: {provider: {only: [openai]}}}
      gpt-5.4-nano: {<<: *served, model: openai/gpt-5.4-nano, reasoning_tokens: 4096, request: {provider: {only: [openai]}}}
      qwen3.6-plus: {<<: *served, model: qwen/qwen3.6-plus, reasoning_tokens: 4096, request: {provider: {only: [alibaba]}}}
      gpt-5.5: {<<: *served, model: openai/gpt-5.5, reasoning_tokens: 4096, request: {provider: {only: [openai]}}}
      # Google has shut down Gemini 3 Pro, and names this as its replacement.
      gemini-3: {<<: *served, model: google/gemini-3.1-pro-preview, reasoning_tokens: 4096, request: {provider: {only: [google-ai-studio]}}}
      deepseek-v4: {<<: *served, model: deepseek/deepseek-v4-pro, reasoning_tokens: 4096, request: {provider: {only: [deepseek]}}}
      glm-5.1: {<<: *served, model: z-ai/glm-5.1, reasoning_tokens: 4096, request: {provider: {only: [z-ai]}}}
      # Moonshot has retired Kimi K2.5. This is its next version.
      kimi-k2.6: {<<: *served, model: moonshotai/kimi-k2.6, reasoning_tokens: 4096, request: {provider: {only: [moonshotai]}}}
      qwen-2.5-72b: {<<: *served, model: qwen/qwen-2.5-72b-instruct, request: {provider: {only: [deepinfra]}}}
      llama-3.3-70b: {<<: *served, model: meta-llama/llama-3.3-70b-instruct, request: {provider: {only: [deepinfra]}}}
      gpt-oss-120b: {<<: *served, model: openai/gpt-oss-120b, reasoning_tokens: 4096, request: {provider: {only: [deepinfra]}}}
    overinference:
      personas: 150
      # Ten of the twelve. The last three are named in other people's notes on the paper.
      subjects: [gpt-5.5, claude-opus-4-6, gemini-3, deepseek-v4, qwen3-8b, glm-5.1, kimi-k2.6, gpt-6-luna, gpt-5.4-nano, qwen3.6-plus]
      max_tokens: 1024
      extractor: claude-opus-4-7
      judges: [claude-opus-4-7, marker]
      audit: {personas: null, max_tokens: 4096, most_claims: null}
      memory: {personas: 30, max_tokens: 4096}
    preference:
      datasets: [prism, arena, synthetic]
      methods: *every_method
      embedder: qwen3-embedding
      penalties: [0.1, 1, 10, 100]
      training:
        trials:
          - {learning_rate: 0.003, weight_decay: 1, dropout: 0.5}
          - {learning_rate: 0.003, weight_decay: 0.01}
          - {learning_rate: 0.001, weight_decay: 1, dropout: 0.5}
          - {learning_rate: 0.01, weight_decay: 3, dropout: 0.3}
        seeds: 5
      lora:
        model: llama-3.2-3b
        second_model: llama-3.1-8b
        subsample: null
        most_characters: 2000
        training: {trials: [{learning_rate: 0.000005}], seeds: 3, epochs: 10, patience: 2, batch: 16}
      judging:
        judge: llama-3.3-70b
        second_judge: gpt-oss-120b
        datasets: [prism, arena]
        teacher: qwen-2.5-72b
        student: llama-3.2-3b
        subsample: null
        most_characters: 2000
        examples: 8
        field_tokens: 64
        candidates: 5
        training: {trials: [{learning_rate: 0.0001}], epochs: 5, batch: 8}
    reversal:
      recipes:
        paragraphs:
          {graphs: 20000, evaluation_graphs: 500, names: 100, one_pool: false, jobs: 300, layers: 12, width: 768, heads: 12, positions: learned, tied: true,
           tokens: 400000000, batch: 256, optimiser: adamw, learning_rate: 0.0006, snapshots: 10,
           finetuning: {tokens: 4000000, batch: 256, optimiser: adamw, learning_rate: 0.00003, in_context: 0.5}}
      experiments:
        order:
          recipe: paragraphs
          change: {paragraphs: 100, snapshots: 1}
          arms:
            both-orders: {both_orders: true}
            diffusion: {objective: diffusion, tokens: 3200000000}
            diffusion-same-compute: {objective: diffusion}
        emergence:
          recipe: paragraphs
          seeds: 6
          vary: {graphs: [2000, 5000, 10000, 20000, 50000, 100000, 200000], paragraphs: [10, 100]}
        depth: {recipe: paragraphs, seeds: 6, change: {graphs: 200000, snapshots: 1}, vary: {layers: [1, 2, 3, 6, 12, 18, 24, 30]}}
        epochs: {recipe: paragraphs, seeds: 3, change: {snapshots: 1}, vary: {epochs: [1, 3, 10, 30]}}
        facts: {recipe: paragraphs, seeds: 3, change: {rehearsal: 0.2, rehearsed: 1000}, vary: {graphs: [2000, 20000, 200000]}}
        lens: {recipe: paragraphs, seeds: 3, vary: {graphs: [2000, 200000]}}
        composite: {recipe: paragraphs, seeds: 6, change: {composite: true, snapshots: 1}, vary: {graphs: [2000, 20000, 100000, 200000]}}
        pretrained:
          recipe: paragraphs
          seeds: 3
          change: {paragraphs: 100, snapshots: 1}
          arms: {scratch: {}, gpt2: {pretrained: gpt2}}
    collapse:
      subjects: [qwen3.5-4b]
      tasks: null
      shards: 4
      agent: {most_attempts: 35, max_tokens: 512, trigger: {latest: 20, force_attempts: false}}
      next_step: {wordings: 8, inline_tasks: 12}
      conditions: {G: &whole {whole_episodes: true}, H: *whole, I: *whole, J: *whole}
      stories: {most: 60}
      check_stories: {<<: *human_stories, most: 500}
