# DVC versions the data, and receipts decide the work. docs/architecture.md explains the choices here.
stages:
  study:
    foreach: [overinference, preference, reversal, collapse]
    do:
      cmd: python -m assay.cli.dvc ${item}
      # Settings can name any file of yours, and DVC would not see it change. Asking the receipts takes seconds.
      always_changed: true
      deps: [Snakefile, workflow]
      params:
        - params.yaml:
      # Every preset is always declared, or `dvc checkout` would delete the data of those not selected.
      outs:
        - data/smoke/${item}: {persist: true}
        - data/quick/${item}: {persist: true}
        - data/cpu/${item}: {persist: true}
        - data/paper/${item}: {persist: true}
  report:
    cmd: snakemake --cores all
    always_changed: true
    deps:
      - data/${preset}/overinference
      - data/${preset}/preference
      - data/${preset}/reversal
      - data/${preset}/collapse
    outs:
      - reports/${preset}: {persist: true, cache: false}
metrics:
  - reports/${preset}/metrics.json
