web-dealt-elsewhere = Ваша партия началась →
