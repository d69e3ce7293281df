title: MobileWorld
credit: Tongyi-MAI, and whoever recorded the runs.
origin: https://github.com/Tongyi-MAI/MobileWorld
licence: See its repository.
