from assay.pipeline.settings import Names, Section


class Settings(Section):
    items: int
    players: Names
    pass_mark: int
    unused: int
