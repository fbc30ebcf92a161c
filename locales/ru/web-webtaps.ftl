web-dealt-elsewhere = Началась новая партия →
