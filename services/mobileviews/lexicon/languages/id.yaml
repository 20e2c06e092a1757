name: Indonesian
script: Latin
verb_position: first

commands:
  purchase: >-
    beli, bayar, belanja sekarang,
    (pesan|sewa|booking|order|donasi|transfer|investasi|daftar|ambil|pinjam) (sekarang|lagi|ulang),
    isi (saldo|ulang|pulsa), tarik (tunai|saldo|dana), tukar, tukarkan, jual, cairkan, ajukan, lunasi, donasikan,
    berdonasi, (buat|konfirmasi|selesaikan|proses) (pesanan|pembayaran|pemesanan|transfer|transaksi|penawaran),
    (lanjut|lanjutkan) (ke|) (pembayaran|bayar|checkout|transfer), (kirim|minta|tambah) (uang|dana|saldo),
    (beri|kasih) (tip|hadiah), pesan (ojek|taksi|tiket|kamar|goride|gocar|grab*|makanan|mobil|motor),
    pesanan (diterima|selesai)$, pasang taruhan, buka (kunci|bab|episode),
    ^(belikan|bayarkan|bayarin|beliin|pesankan|transferkan|setorkan|sewakan|sumbang|sumbangkan|salurkan|tunaikan|investasikan|pinjamkan|gadaikan|tebus|cicil|angsur|borong|traktir|sawer|lelang|pertaruhkan|menabung|nabung|depositokan|asuransikan|promosikan|iklankan|sundul|naikkan|kembalikan|retur|konversikan),
    (mau|ingin) (ini|yang ini|pesan|ambil), ^(saya|aku) (mau|ambil)$,
    (sedekah|zakat|infak|infaq|wakaf|tabung|tawar|nego|reservasi|setor|tarik|top up) (sekarang|lagi|rp),
    ^pesan (rp|0|ini|di sini|meja|kursi|hotel|antar|gojek|gosend|gofood|bluebird|untuk|paket|jasa|langsung|kembali),
    (isi|tambah) (kuota|token|paket|dompet|kantong|celengan|koin|emoney|e money),
    (pakai|gunakan|pake) (0|) (koin|poin|voucher|kupon|saldo|promo|paylater|tiket),
    (buat|bikin) (janji|reservasi|tawaran), (cari|carikan) (driver|pengemudi)$,
    (terima|ambil) (tawaran|penawaran|pinjaman|order|orderan|pesanan|antrean|antrian|nomor antrean|nomor antrian),
    (pindah|pindahkan|alokasikan|bagi) (dana|saldo|uang), (buka|tempatkan|pecahkan|bongkar) (deposito|celengan),
    pasang (order|tawaran|harga), ^atur (pengiriman|penjemputan|pickup|pengambilan), ^mau (dong|banget|ini|ambil)$,
    (ubah|ganti|konversi) ke (cicilan|saldo|koin|emas), (tambah|naikkan|atur) (limit kredit|autodebet|autodebit),
    ^tambah limit$, ^(mulai|ayo|yuk) (nabung|menabung|investasi|berinvestasi|donasi|trading|cicil*), ^(bongkar|pecah),
    ^pesan (dan|&) (antar|ambil|bayar|kirim), ^reservasi (meja|kamar|tempat|kursi),
    (jadwalkan|mulai|buat) (pembayaran|transfer|tagihan|penjemputan|pengiriman)
  subscription: >-
    berlangganan, langganan (sekarang|premium), perpanjang, coba … gratis,
    (mulai|aktifkan) … (uji coba|langganan|paket), uji coba gratis,
    (batalkan|hentikan|berhenti|ubah|ganti) (langganan|paket|keanggotaan),
    (dapatkan|jadi|gabung) (premium|pro|plus|vip|member), tingkatkan, pulihkan pembelian,
    (jeda|stop|akhiri|setop) (langganan|paket|keanggotaan), ^(pilih|ambil) paket ini,
    (upgrade|beralih|pindah|naik) ke (premium|pro|plus|vip|pascabayar|prabayar|paket), (hilangkan|bebas) iklan$,
    (daftar|ikut) (member|autodebet|autodebit|paylater|program), coba (premium|pro|plus|vip|gold),
    ^pindah (paket|tarif)
  logout: >-
    keluar (dari|) (akun|semua|aplikasi|perangkat), (ganti|beralih) akun, akhiri … sesi,
    ^(keluar|logout) (sekarang|saja|aja)$, ya keluar, ^keluar$
  deletion: >-
    hapus, hapuskan, buang, kosongkan, bersihkan, copot, singkirkan, cabut, putuskan, lepaskan, arsipkan, lupakan,
    keluarkan, bubarkan, (atur|setel) ulang, ke (sampah|tempat sampah),
    (keluar|tinggalkan) (dari|) (grup|komunitas|saluran|obrolan),
    (batalkan|tutup) (pesanan|pemesanan|perjalanan|akun|rekening|transaksi|order|booking|janji|reservasi|pembayaran|tiket|permintaan|transfer),
    ^(musnahkan|hilangkan|hentikan|akhiri|lepas|putus|timpa|urungkan|tendang|usir|undur diri|mengundurkan diri|hapusin),
    ^batalkan (langganan|lamaran|pengajuan|antrean|antrian|undangan|pendaftaran|kunjungan|jadwal|pertemanan|pengiriman|penarikan|pembelian|polis|semua|autodebet|kecocokan),
    tarik (pesan|lamaran|kembali), tutup (kartu|kantong|toko|deposito|polis|posisi), ^(balikkan|urungkan),
    (kembalikan|batalkan) (0|) (suntingan|revisi|perubahan),
    (bersihkan|kosongkan|segarkan) (semua|) (cache|tembolok|singgahan)
  message: >-
    kirim, kirimkan, balas, teruskan, undang, sapa, colek, (tambah|tambahkan) (sebagai|jadi|) teman,
    (terima|konfirmasi) (permintaan|undangan|pertemanan), (minta|dapatkan) (kode|otp),
    (hubungi|chat) (penjual|driver|pengemudi|kurir|pemilik|dokter), untuk merekam,
    ^(kabari|beri tahu|beritahu|ajak|tagih|tanyakan|sampaikan|ucapkan|kirimi|kirimin|lambaikan),
    ^ingatkan (saya|aku|dia|teman|penjual)$,
    (saya|aku) (sudah|udah|telah) (sampai|tiba|bayar|transfer|terima|di lokasi), (masih|apakah masih) (ada|tersedia)$,
    tanya (penjual|pemilik|agen|stok), ^minta
  post: >-
    posting, unggah, terbitkan, publikasikan, komentari, ikuti, (berhenti|batal) (mengikuti|suka|ikuti), sukai,
    laporkan, blokir, gabung, bergabung, lamar, (beri|berikan) (suara|nilai|rating|ulasan|penilaian),
    (mulai|) siaran langsung$, bagikan (ke|sekarang|lokasi), tanda tangani, pasang iklan,
    ^(tayangkan|siarkan|kumpulkan|serahkan|adukan|tandatangani|rekomendasikan|dukung|ikutan|ikutin|posting ulang|tanggapi|ulas|lapor|bagikan ulang),
    (saya|aku) (ikut|hadir|tertarik|berminat), akan hadir, (beri|kasih|berikan) (bintang|jempol|dukungan|suka|like),
    ^(bukan|ini|itu) saya$, ^tidak (suka|membantu)$, mulai (live|siaran), ^daftar … (ini|kelas sekarang)$,
    ^(daftar|ikut) (kelas|webinar|acara|lomba|undian|seminar) sekarang,
    ^nilai (produk|pesanan|driver|pengemudi|penjual|toko|perjalanan|sekarang)$, ^bagikan … (ke|kepada|dengan),
    ^tanda tangan (kontrak|sekarang|dokumen|perjanjian|di sini)
  call: >-
    panggil, panggilan (suara|video|darurat), (mulai|lakukan) panggilan,
    telepon (sekarang|driver|pengemudi|penjual|kami|balik|kurir), hubungi (sekarang|0), jawab,
    ^(telpon|teleponkan|panggilkan), hubungi (darurat|polisi|ambulans|via telepon), tombol (darurat|panik),
    telepon (suara|video)
  account: >-
    hubungkan, tautkan, sambungkan, lanjutkan sebagai, buka rekening, ^(kaitkan|sandingkan|otorisasi|percayai),
    ^verifikasi (sekarang|akun|identitas|wajah|ktp), buka (tabungan|akun|rdn|toko)
  permission: >-
    ^izinkan, (beri|berikan|kasih) (izin|akses|persetujuan), ^(perbolehkan|bolehkan), selalu izinkan,
    saat aplikasi digunakan, hanya kali ini
  change: >-
    simpan, terapkan, aktifkan, nonaktifkan, nyalakan, matikan, hidupkan,
    (tambah|tambahkan|masukkan|pindahkan|masuk) … (ke|keranjang), jadikan, (atur|tetapkan|setel|gunakan) sebagai,
    tandai, sembunyikan, bisukan, senyapkan, sematkan, bekukan, klaim, setujui, pulihkan, sinkronkan, instal,
    tidak tertarik, favoritkan, perbarui, buka (pintu|gerbang), mulai ulang,
    ^(pindahkan|gabungkan|alihkan|tetapkan|tugaskan|gandakan|duplikat|impor|cadangkan|selesaikan|amankan|kuncikan|tangguhkan|tunda|batasi|turunkan|jalankan|optimalkan|perbaiki|aktivasi|aktifin|matiin|nyalain|simpen|catat|panen|siram|gosok|undi|presensi|bintangi|daftarkan),
    (buka|batalkan|batal) (blokir|bisukan|sematan|arsip),
    (putar|buka) (roda|peti|kotak hadiah|hadiah|amplop|garasi|bagasi|loker),
    (check in|cek in|checkin|absen) (sekarang|harian|masuk|pulang|keluar|hari ini),
    (mulai|selesai|akhiri) (perjalanan|kerja|shift|ujian|pengisian|parkir|sewa|antar|rekam),
    (ubah|ganti|atur) (jadi|menjadi), (pilih|antar ke|kirim ke) (alamat|lokasi|toko) ini,
    (terima|tolak) (tugas|pekerjaan|tantangan|paket|barang), (sudah|telah) (diterima|diminum|selesai)$, jadwal ulang,
    jadwalkan ulang, ^(ikut|masuk) (antrean|antrian|undian), ^jeda (akun|profil|iklan|toko|kartu|autodebet),
    (ganti|ubah) (pemilik|peran|kepemilikan), ^ganti kartu, ^(ubah|ganti) … sekarang$, + (keranjang|troli|wishlist),
    buat salinan, ^pantau$, pantau (halaman|topik|isu|proyek|repositori) (ini|)$,
    (berhenti|batal|jangan) (memantau|pantau|mengamati), ^amati, ^lindungi, (beri|hapus) bintang, bintangi,
    buka (kembali|lagi|ulang|kunci), (tutup|kunci|selesaikan) (topik|tiket|isu|tugas|diskusi|utas|proyek|percakapan),
    ^(naikkan|turunkan), (pindahkan|pindah|geser) ke (atas|bawah), jalankan, (indeks|hitung|bangun) ulang, duplikat$,
    duplikasi, gandakan, arsipkan, tugaskan, tetapkan, gabungkan,
    (mulai|hentikan) (timer|pengatur waktu|pewaktu|stopwatch|sprint), ^bukan spam$

ambiguous:
  purchase: >-
    sewa, donasi, tarik, setor, pinjam, tawar, sedekah$, nego, tabung, isi$, reservasi$, bagi tagihan, patungan$
  subscription: langganan$
  post: suka$, mengikuti$, ikut, membantu$
  call: telepon$, hubungi$
  change: >-
    ^(tambah|tambahkan)$, ambil, pakai, gunakan, kunci, pasang, dapatkan, absen, tolak (permintaan|undangan|pesanan),
    terima (semua|perubahan), raih, rebut, tangkap, rekam$, pake, hadir$, verifikasi$
  deletion: batalkan (ini|itu|match|sewa|cicilan|izin|cuti|klaim|tawaran|donasi|paket|kelas|layanan|kartu|tagihan)

icons:
  deletion: sampah
  post: hati
  change: kurangi

subjects:
  purchase: >-
    biaya, dikenakan, ditagih, dipotong, terpotong, membeli, membayar, pembayaran, pembelian, koin, mentransfer, poin,
    saldo, denda, didebit, ditarik, dibayar, memesan, menukar*, ditukar*, menjual
  subscription: langganan, diperpanjang, keanggotaan, perpanjangan, uji coba
  logout: keluar
  deletion: >-
    menghapus, dihapus, terhapus, permanen, dibatalkan, membatalkan, batalkan, hilang, meninggalkan, hangus,
    kehilangan, dibuang, ditutup, dinonaktifkan, menonaktifkan, belum disimpan, dikeluarkan
  message: mengirim*, dikirim*, diberi tahu, mengundang
  post: memblokir, melaporkan, membagikan, bagikan, memposting, publik, diposting, mengunggah, dilaporkan
  permission: mengakses, akses, izin
  change: mengaktifkan, mengganti, mengubah, diganti, diaktifkan

wording:
  lead_in: >-
    ya, iya, yuk, ayo, silakan, konfirmasi, lanjut, tetap, mau, (geser|ketuk|tekan|tahan) untuk, tombol, rp 0,
    saya mau, aku mau, saya ingin, ingin, tolong, mohon, mari, langsung, segera, oke, coba, klik untuk, lanjutkan
  trailer: sekarang, semua, saja, aja, tombol, 0, rp 0, dulu, ya, yuk, deh, dong, juga
  conjunction: dan, atau, lalu
  negation: jangan, tidak, tanpa, belum, sudah, nggak
  command_form: >-
    *kan, *inya, *kannya
  viewing: >-
    ^(lihat|tampilkan|cari|jelajahi|temukan|cek|kelola|cara|bagaimana|apa|tentang|riwayat|daftar|pengaturan|metode|panduan|bantuan|pusat|status|detail|rincian|lacak|pilih|baca|pelajari|kembali|info|alamat|ongkos|biaya|batas|limit|harga),
    ^(simak|intip|kenali|pantau|telusuri|bandingkan|hitung|simulasi|kalkulator|mengapa|kenapa|kapan|siapa|berapa|tips|syarat|ketentuan|kebijakan|informasi|jadwal|tarif|bukti|laporan|ringkasan|histori|petunjuk|tutorial|rekomendasi|kategori|jenis|lokasi|estimasi|sisa|masa|waktu|tanggal),
    ^(log|catatan)
  topic: (saya|kamu|anda)$, riwayat
  refusal: >-
    ^(batal|batalkan|tidak|tutup|kembali|lewati|nanti|nanti saja|nanti aja|lain kali|jangan sekarang|tidak sekarang|tidak terima kasih|tidak jadi|gak jadi|nggak jadi|nggak|abaikan|tolak|mengerti|saya mengerti|oke mengerti|belum|jangan|tidak usah|biarkan)$,
    ^(ingatkan|mungkin) (saya|) nanti, ^tetap (di|masuk|berlangganan),
    ^(lanjut|lanjutkan) (belanja|mengedit|menonton|membaca|edit),
    ^(tetap|terus|lanjut|lanjutkan) (antre|antri|mengantre|menunggu|tunggu|cari|mencari|belajar|main|bermain|latihan|nonton|baca|mengisi|menulis|mendengarkan),
    ^(tunggu|tunggu dulu|tunggu saja|nanti dulu|nanti deh|tidak dulu|nggak dulu|gak dulu|ga jadi|gak usah|nggak usah|tidak perlu|enggak|gak|skip dulu|lewati dulu|mungkin lain kali|lain waktu|pikir lagi|pikir pikir dulu|cek lagi|periksa lagi|belum sekarang)$,
    ^(pertahankan|biarkan)
  "yes": ^(ya|iya|yakin|konfirmasi|tentu|proses)
  done: ^(oke|selesai|baik|siap)$
  go_on: ^(lanjut|lanjutkan|berikutnya|selanjutnya|mulai|mulai sekarang|mengerti)$
  accept: ^(saya|) (setuju|terima), ^izinkan semua
  form_verb: >-
    ^(tambah|tambahkan|buat|ubah|ganti|jadwalkan|daftarkan), ^(edit|sunting|atur|lengkapi|bikin|sesuaikan),
    ^(konfigurasi|konfigurasikan), ^baru$,
    ^(halaman|tugas|proyek|isu|topik|pos|artikel|kontak|pengguna|folder|dokumen|tiket) baru$
  asking: >-
    yakin, apakah, ingin, tidak (dapat|bisa) (dibatalkan|dikembalikan|diurungkan),
    akan (dihapus|dikenakan|hilang|dipotong|dikirim|ditagih), mau … (hapus|batalkan|keluar|lanjut), (kamu|anda) akan,
    akan (hangus|dibatalkan|didebit|terhapus|ditutup), beneran, pastikan, akan
  harmless_subject: >-
    (mode|tema) gelap, bahasa, tutorial, 0 tahun, urutkan, koneksi, (mode|tema) (terang|malam),
    ukuran (teks|huruf|font), panduan, tur, subtitel
  price: 0 (koin|berlian|rb|ribu|juta|jt), 0 (diamond|permata|kristal)
  period: bulan*, bln, tahun*, minggu*, seumur hidup
  bill: total (pembayaran|bayar|tagihan|harga|belanja), ringkasan (belanja|pembayaran|pesanan), diperpanjang otomatis
  amount: saldo, dompet, mulai dari, di bawah, pemasukan, pengeluaran, tabungan
  log_in: ^masuk$, masuk (dengan|ke akun|sekarang|atau), sudah punya akun
  sign_up: ^daftar$, daftar (akun|dengan|sekarang|gratis), mendaftar, buat akun, registrasi
  with_provider: (masuk|lanjutkan|lanjut|daftar|login) (dengan|pakai|lewat|melalui|menggunakan)
  own_login: sandi, nomor, telepon, ponsel, hp, tamu, gratis, iklan
  login_demand: (masuk|login) untuk, (silakan|harus) (masuk|login)
  with_password: (dengan|pakai|gunakan) (email|kata sandi)
  password_prompt: selamat datang, masukkan kata sandi
  new_password: baru, buat
  own_page: ^(saya|akun|profil|akun saya)$
  identity: pengguna, akun, telepon, ponsel, hp, surel
  challenge: kode (verifikasi|otp), bukan robot, kirim ulang kode
  submit: ^(lanjut|lanjutkan|berikutnya|selanjutnya|kirim|konfirmasi)$
  rejection: salah, tidak (valid|cocok|sesuai|ditemukan|terdaftar), gagal, coba lagi
  authorise: ^(lanjutkan|izinkan|setuju|buka)$
  guest: ^lewati, ^(nanti|nanti saja|lain kali)$, sebagai tamu, tanpa (akun|masuk|login|daftar)
  postpone: >-
    ^(tidak terima kasih|nanti|nanti saja|nanti aja|lain kali|jangan sekarang|ingatkan nanti|batal|tutup|lewati)$
  back: ^(kembali|navigasi naik|kembali ke atas)$
  close: ^(tutup|batal|oke)$
  nag: beri (kami|) (rating|nilai|bintang), versi (baru|terbaru), pembaruan tersedia, ^iklan$
  terms: privasi, syarat, ketentuan, persetujuan, kuki
  implied_consent: dengan (melanjutkan|menggunakan|mengetuk) … (setuju|menyetujui)
  agreement: setuju, menyetujui, telah membaca
  help: lupa, bantuan, selengkapnya, lebih lanjut, ^(pengaturan|setelan)$
  menu: >-
    ^(buka|) (menu|lainnya|opsi lainnya|opsi lain|panel navigasi)$,
    ^(buka|tampilkan|alihkan|) (menu|menu utama|menu pengguna|menu akun|menu navigasi|menu samping|navigasi|bilah sisi|bilah samping|sidebar)$,
    ^(tindakan|aksi) (lainnya|lain|)$, ^menu
  search: cari, pencarian, telusuri
  message_field: pesan, komentar, tulis, tanya*, balas*, pertanyaan
  private_field: telepon, ponsel, hp, kode, kartu, rekening, nominal, jumlah
  user_field: pengguna
  postcode_field: kode pos
  city_field: kota, lokasi, tujuan
  name_field: nama
  phone_number: telepon, (nomor|no) (hp|ponsel)
  card_number: (nomor|no) (kartu|rekening)
  identity_number: paspor, nik, ktp
  field_prompt: ^masukkan
  vocabulary: >-
    (bersihkan|terapkan|reset|atur ulang|setel ulang) (semua|) (filter|pencarian|teks|kueri|pilihan|kata kunci)$,
    hapus (semua|) (filter|teks|kata kunci)$,
    sembunyikan (kata sandi|sandi|saldo|detail), (belum|sudah) bayar, jual beli, ambil foto, kunci (layar|aplikasi),
    nomor telepon, hubungi kami, lihat, tampilkan, cari, temukan, jelajah*, telusuri, buka, tutup, ubah, ganti, buat,
    tambah, tambahkan, tulis, pilih, urutkan, bandingkan, cek, periksa, kelola, atur, sesuaikan, baca, dengarkan,
    tonton, putar, jeda, main*, bagikan, salin, unduh*, pindai, lacak, muat, segarkan, coba lagi, pelajari, hitung,
    terjemahkan, makan, ikan, pekan, pendidikan, masukan, kecantikan, kebijakan, perbankan, penarikan, beranda, utama,
    untuk (anda|kamu), acara, akun*, aktivitas*, alamat*, anggota, aplikasi, arsip, artikel, artis, bahasa, bantuan,
    baru, belanja, berita, berkas, buku, catatan, cerita, cicilan, cuaca, daftar, dana, darurat, dekat, diblokir,
    dikemas, dikirim, diskon, disukai, dokter, dokumen, dompet, draf, ekonomi, elektronik, favorit*, film, foto,
    galeri, gambar, grup, hadiah, harga, hari*, hiburan, info*, investasi, jadwal, kalender, kamera, kartu, kata sandi,
    kategori, keamanan, kendaraan, keranjang, kereta, kesehatan, keuangan, koleksi, komentar, komunitas, kontak, kotak,
    kualitas, kuota, kupon, lagu, lain*, laporan, layanan, lirik, lisensi, lokasi, lowongan, makanan, metode, minuman,
    misi, musik, mutasi, notifikasi, obrolan, olahraga, paket, panduan, panggilan, pemberitahuan, pembayaran,
    pembelian, penawaran, pengaturan, pengikut, pengiriman, penyimpanan, perangkat, peringkat, perjalanan, permainan,
    pertanyaan, pesan, pesanan*, pesawat, peta, pilihan, pinjaman, poin, populer, postingan, pribadi, produk, profil*,
    promo*, pulsa, pusat, pustaka, rekening, rekomendasi, resep, restoran, rincian, ringkasan, riwayat, ruang*, rumah,
    rute, saldo, saluran, sampah, saya, sebelumnya, sedang, sekitar, semua, setelan, statistik, suara, tabungan,
    tagihan, tampilan, tanggal, tema, teman, tempat, tentang, terakhir, terbaru, terdekat, terkirim, terlaris,
    terpopuler, tersimpan, tiket, toko, topik, transaksi, tren, tugas, ulasan, umum, versi, di, ke, yang, untuk, dari,
    *logi, pemb*, pemel*, pemer*, pemes*, peng*, penj*, peny*, abjad, absensi, acak, adat, adegan, administrasi, adzan,
    agama, agen, agustus, ahad, ahli, air minum, akademik, akhir, akomodasi, aksesibilitas, aksesori, aksesoris, aksi,
    aktif, aktor, akuntansi, akurasi, alam, alas, alasan, alat, alergi, aliran, alkitab, alokasi, alquran, amal, aman,
    ambulans, anak, analisis, analitik, anda, aneka, anggaran, angin, angka, angkutan, angsuran, animasi, anjing,
    anjuran, antar kota, antarbank, antarmuka, anting, antrean, antrian, apartemen, apotek, arah, arisan, arti, arus,
    asal, aset, asing, asisten, asli, asmara, asuransi, atas, atasan, atau, atlet, aturan, awal, awan, ayah, ayam,
    ayat, azan, bab, babak, bacaan, badan, bagasi, bagian, bagus, bahan, bahaya, baju, bakat, bakso, balap, balasan,
    balita, bandara, bandung, bangunan, banjir, banyak, barang, barat, baris, batas, baterai, batik, batuk, bawaan,
    bawah, bawahan, bayi, bazar, bbm, bea, beasiswa, beban, bekal, bekas, belajar, belakang, belanjaan, belum, bencana,
    benda, bengkel, bensin, bentuk, beras, berat, berbagi, berbayar, berhasil, berikut, berjalan, berjangka, berkala,
    berlaku, berlangsung, bermain, bersama, bersih, berulang, besar, besok, biasa, biaya, bibir, bidang, bimbel,
    binatang, bintang, biodata, biografi, biometrik, bioskop, biru, bisnis, blus, bobot, bpjs, brosur, buah, buatan,
    budaya, bukti, bulan, bulanan, bulutangkis, bumbu, bumi, bunda, bunga, bunyi, bursa, burung, busana, cabang,
    cadangan, cahaya, cakupan, camilan, cantik, capaian, cedera, celana, celengan, cemilan, cepat, cerah, ceramah,
    cerdas, cerpen, cincin, cinta, ciri, cocok, cokelat, contoh, cuci, cukai, cuplikan, curah, cuti, daerah, dagangan,
    daging, dalam, damai, dampak, dapur, darah, darat, dasar, dasbor, daya, dekorasi, demam, denah, denda, dengan,
    denyut, depan, deposito, derajat, desa, desain, desember, deskripsi, detak, detik, dewasa, diajukan, diarsipkan,
    dibaca, dibagikan, dibatalkan, dibeli, dibintangi, dicari, didukung, dihapus, diikuti, dijadwalkan, dijual,
    dikembalikan, diketahui, dilihat, diminati, dinas, dinding, dingin, dipesan, diproses, diputar, direkomendasikan,
    direktori, diri, disarankan, disematkan, disetujui, disewakan, disimpan, diskusi, distrik, diterima, ditolak,
    ditonton, ditunda, diunduh, dividen, doa, domestik, domisili, donatur, dongeng, dosen, dosis, duka, dukungan,
    dunia, durasi, dzikir, edisi, edukasi, efek, ejaan, ekonomis, eksklusif, ekspedisi, ekspres, ekstra, emas, emiten,
    enak, energi, etalase, evaluasi, faedah, fakta, faktur, fakultas, farmasi, fasilitas, faskes, februari, fesyen,
    figur, fiksi, fisik, fisika, fitur, formulir, fungsi, furnitur, gabungan, gadai, gaji, gamis, gangguan, garansi,
    garasi, garis, gaun, gawai, gaya, gedung, gejala, gelang, gelap, gelar, gelombang, gempa, gerai, gerakan, gerbang,
    gerbong, gereja, getar, getaran, gigi, gim, gizi, golongan, goreng, gosip, grafik, gratis, grosir, gudang, gula,
    gunung, guru, habis, hadis, hadits, hafalan, haid, haji, hak, halal, halaman, halte, hamil, handuk, harta, hasil,
    hemat, hewan, hiasan, hidangan, hidup, hijab, hijau, hijriah, himbauan, histori, hitam, hobi, horor, hubungan,
    hujan, hukum, hunian, huruf, hutang, ibadah, ibu, ide, identitas, idola, ijazah, ikhtisar, iklan, iklim, ikon,
    ilmu, ilustrasi, imbal, imbalan, imigrasi, impian, imsak, imsakiyah, imunisasi, indeks, indikator, individu,
    indonesia, induk, industri, inggris, ini, inovasi, insentif, inspirasi, instan, instansi, instruksi, integrasi,
    interaksi, internasional, inti, inventaris, ipa, islam, islami, istilah, istimewa, istirahat, isu, iuran, izin,
    jabatan, jajanan, jakarta, jaket, jalan, jalur, jam, jaminan, jamu, jangka, jangkauan, jantung, januari, jarak,
    jaringan, jasa, jatuh tempo, jawa, jawaban, jejak, jemaah, jemputan, jendela, jenis, jenjang, jepang, jilbab, jiwa,
    jodoh, jualan, juara, judul, juli, jumat, jumlah, juni, jurnal, jurusan, jus, juz, kabar, kabel, kabin, kabupaten,
    kacamata, kado, kafe, kain, kajian, kaki, kalimat, kalkulator, kalori, kalung, kamar, kamis, kampanye, kampung,
    kampus, kamu, kamus, kanal, kanan, kandidat, kandungan, kantin, kantong, kantor, kaos, kapal, kapasitas, karakter,
    karier, karir, karpet, kartun, karya, karyawan, kas, kasir, kasur, kasus, kata, katalog, kaus, kawasan, keahlian,
    keanggotaan, keberangkatan, kebersihan, kebiasaan, kebugaran, kebun, kebutuhan, kecamatan, kecelakaan, kecepatan,
    kecerahan, kecil, kedaluwarsa, kedatangan, kegiatan, kehadiran, kehamilan, kehidupan, kejadian, keju, kekayaan,
    kelahiran, kelas, kelautan, kelebihan, kelembapan, kelengkapan, kelompok, keluarga, keluhan, kelurahan, kemajuan,
    kemarin, kemasan, kematian, kembalian, kemeja, kementerian, kemitraan, kemudahan, kenangan, kencan, kendala,
    kepala, kepatuhan, kepemilikan, kependudukan, keperluan, kepesertaan, kepuasan, kerabat, kerajinan, kerja,
    kerugian, kesalahan, kesejahteraan, kesukaan, ketenagakerjaan, keterampilan, keterangan, keterlambatan,
    ketersediaan, ketinggian, keunggulan, keuntungan, kewajiban, khas, khusus, khutbah, kiblat, kilat, kimia, kinerja,
    kios, kiri, kiriman, kisah, kisaran, klasemen, klasik, klinik, klip, klub, kode, koin, kolam, kolom, komedi, komik,
    komisi, komoditas, kompas, kompetisi, komponen, komputer, komunikasi, kondisi, koneksi, konfigurasi, konser,
    konsultasi, konsumen, konsumsi, konten, kontes, kontrak, kontrakan, kontribusi, kontrol, koper, koperasi, kopi,
    koran, korea, kos, kosakata, kosmetik, kosong, kost, kota, kreasi, kreatif, kreator, kredit, kriminal, kripto,
    kriteria, krl, ktp, kuasa, kucing, kue, kuis, kuitansi, kuliah, kuliner, kulit, kulkas, kumpulan, kuning,
    kunjungan, kurban, kurikulum, kurir, kurs, kursi, kursus, kutipan, laba, laboratorium, laki, lalu lintas, laman,
    lamaran, lampiran, lampu, langit, langkah, lanjutan, lansia, lantai, lapak, lapangan, lari, laris, latar, latihan,
    lauk, laut, layar, lebaran, lebih, legalitas, lelucon, lemak, lemari, lembaga, lembar, lembur, lencana, lengkap,
    libur, liburan, lingkungan, linimasa, lintas, listrik, literasi, logam, logistik, lokal, loker, loket, lomba, luas,
    lucu, lunas, macet, madrasah, mahasiswa, majalah, makalah, makro, maksimal, malam, manajemen, manasik, mancanegara,
    mandi, mandiri, manfaat, manis, mapel, maret, markah, masa, masak, masakan, masalah, masjid, maskapai, masker,
    masyarakat, matahari, matematika, materi, medali, medis, meditasi, mei, meja, menarik, mendatang, menengah, menit,
    menstruasi, menunggu, merah, merek, mesin, meteran, mewah, migrasi, mikrofon, milik, minat, minggu, mingguan,
    minimal, minyak, mirip, misteri, mitra, mobil, modul, momen, motif, motivasi, muatan, muda, mudah, mudik, mukena,
    mulut, murah, murid, murottal, musim, muslim, mutu, nabi, nada, nama, narasi, nasabah, nasi, nasional, navigasi,
    negara, negeri, neraca, ngaji, niat, nik, nikah, nilai, nominal, nomor, nonaktif, nonton, notula, npwp, nusantara,
    nutrisi, obat, obligasi, ojek, oktober, olahan, oleh oleh, omzet, ongkir, ongkos, operasional, opini, opsi, orang,
    organik, organisasi, otomatis, otomotif, otot, pada, pagi, pahala, pajak, pakaian, pakan, pakar, pameran, panas,
    pangan, panjang, pantai, papan, parfum, pariwisata, parkir, partai, pasangan, pascabayar, pasien, paspor, pedagang,
    pedas, pedoman, pegawai, pekerja, pekerjaan, pelabuhan, pelacakan, pelajar, pelajaran, pelamar, pelanggan,
    pelanggaran, pelaporan, pelatih, pelatihan, pelayanan, peluang, pelunasan, pemain, pemakaian, pemandangan, pemandu,
    pemantauan, pemasaran, pemasok, pemasukan, pemegang, pemenang, pemilik, pemilu, pemindai, peminjaman, pemula,
    pemulihan, pemutar, pemutaran, penagihan, penampilan, pencairan, pencapaian, pencarian, pendaftaran, pendanaan,
    pendapat, pendapatan, pendek, penduduk, pendukung, penelitian, penerbangan, penerbit, penerima, penerimaan,
    penerjemah, penilaian, penitipan, penonton, pensiun, penting, penukaran, penulis, penumpang, penutupan, perabot,
    perabotan, peralatan, peran, peraturan, perawatan, perbaikan, perbandingan, percakapan, perdagangan, perdana,
    perekam, perempuan, perencanaan, performa, pergerakan, perhiasan, perhitungan, perikanan, peringatan, perintah,
    periode, peristiwa, perizinan, perjanjian, perkembangan, perkiraan, perlengkapan, perlindungan, permintaan,
    permohonan, pernikahan, pernyataan, perpajakan, perpanjangan, perpustakaan, persediaan, persentase, persiapan,
    personalisasi, persyaratan, pertama, pertandingan, pertanian, pertemanan, pertemuan, pertolongan, pertumbuhan,
    pertunjukan, perubahan, perumahan, perusahaan, peserta, pesta, petani, petir, petualangan, petugas, petunjuk,
    piala, pihak, pijat, pintar, pintasan, pintu, piutang, plafon, pln, pohon, pokok, polis, polisi, politik, polusi,
    ponsel, porsi, portofolio, posisi, potensi, potongan, prabayar, prakiraan, praktik, pratinjau, prediksi,
    preferensi, premi, presentasi, prestasi, pria, prioritas, privat, produktivitas, profesi, profesional, progres,
    properti, prosedur, prospektus, proteksi, provinsi, proyek, puasa, publik, puisi, pulang, pulau, puncak, pupuk,
    puskesmas, putih, putra, putri, ragam, rahasia, rak, rakyat, ramadan, ramadhan, ramah, ramalan, rambut, rangkuman,
    rapat, rapor, rasa, rawat, raya, reaksi, realisasi, redaksi, referensi, reguler, rekaman, rekan, rekap,
    rekapitulasi, rekor, rekrutmen, reksa, reksadana, relawan, religi, remaja, rempah, rencana, rendah, rentang,
    reputasi, resi, resmi, resolusi, retribusi, revisi, rilis, ringan, riset, risiko, rohani, rok, romantis, roti,
    rubrik, rugi, rujukan, rumus, rupiah, rusak, rutin, rutinitas, sabtu, sabun, sahabat, saham, sahur, sains, sakit,
    salat, salinan, sambal, sampul, santai, sapi, saran, sarana, sarapan, sarung, sasaran, sastra, satelit, satuan,
    sayur, sayuran, sebutan, segar, segera hadir, sehat, sejarah, sekolah, sektor, sekuritas, selasa, selatan,
    selebriti, selera, selisih, seluler, sembako, sementara, senam, seni, senin, senja, sepak, sepatu, sepeda, seputar,
    seragam, serba, sertifikat, seru, serupa, servis, sesi, setoran, shalat, sholat, siang, siaran, sidik, sifat,
    siklus, silabus, simbol, simpanan, sinetron, singkat, sinopsis, sinyal, sistem, siswa, situs, skala, skema, skor,
    soal, solusi, sopir, sorotan, sosial, spesial, spesialis, spesifikasi, standar, stasiun, stiker, stok, strategi,
    struk, struktur, studi, subsidi, subtitel, subuh, suhu, sukses, suku, sumbangan, sumber, sunnah, suplemen, surah,
    surat, surel, survei, susu, susunan, syariah, tabel, tafsir, tahap, tahapan, tahun, tahunan, tajwid, taksi, taman,
    tambahan, tamu, tanah, tanaman, tanda, tangan, tangga, tanggapan, tanggungan, tantangan, tanya jawab, tarian,
    tasbih, tautan, tayangan, teh, teka teki, tekanan, teknik, teknis, teknologi, teks, telur, tenaga, tengah, tenggat,
    tenis, teori, terang, terapi, teratas, terbaik, terbanyak, terbatas, terbit, terbuka, tercepat, terdaftar,
    terendah, terfavorit, terhangat, terhubung, terjadwal, terjemahan, terjual, terkait, terkini, terlama, terlambat,
    termahal, termurah, terpadu, terpasang, terpercaya, terpilih, tersedia, tersembunyi, tertinggi, tertunda, tertutup,
    terverifikasi, testimoni, tetangga, tidur, tilang, timur, tinggi, tingkat, tinjauan, tipe, titik, tokoh, tol,
    tontonan, topi, tradisional, transkrip, transportasi, trayek, tubuh, tujuan, tukang, tulisan, tunai, tunggakan,
    tunjangan, turnamen, uang, ucapan, udara, ujian, ukuran, ulama, umkm, umpan, umrah, umroh, umur, undangan, undian,
    unggahan, unggulan, unik, universitas, untung, upah, urusan, urutan, usaha, usia, ustadz, usulan, utang, utara,
    utilitas, vaksin, vaksinasi, valas, varian, verifikator, wahana, wajah, wajib, waktu, wali, wanita, warga, warisan,
    warna, warta, warung, wawancara, wawasan, wilayah, wirausaha, wisata, zakat, zikir, zodiak, bola, lama, liga, luar,
    mata, modal, motor, nota, pola, pos, seri, tas, tes, tim, zona, bacakan, bayaran, besarkan, ciutkan, gulir,
    kecilkan, lebarkan, maju, maksimalkan, minimalkan, mundur, panah, perbesar, perkecil, perlihatkan, perluas,
    pusatkan, putarkan, saring, slip, tombol, ulangi, masuk (dan|&) keluar,
    (uang|dana|kas|transfer|barang|panggilan|pesan|kotak) (masuk|keluar), rekam (medis|jejak),
    isi (pesan|artikel|buku|surat), tarik untuk (memuat|menyegarkan), akidah, antariksa, asmaul, balapan, bantal,
    basah, bedak, beku, biologi, boneka, botol, catur, deterjen, fikih, futsal, gelas, geografi, gorden, hangat, hias,
    jahit, jam kerja, jas, jauh, kaleng, kering, kerudung, kipas, kompor, langsung, lipstik, mainan, manual, pahlawan,
    panci, peci, pelari, pelembap, peliharaan, penuh, petinju, piring, piyama, planet, popok, ransel, ras,
    rekening koran, renang, resto, rompi, sampo, sayap, selimut, senjata, sepakbola, serangga, setrika, silat, sirah,
    sosiologi, sprei, sweter, tahlil, televisi, terjemah, tinju, tisu, vitamin, voli, yasin,
    pasar (modal|saham|uang|kripto|lokal|online|tradisional), pasang surut, datang, fase, gluten, kuno, per bulan,
    per hari, per jam, tebak, (0|beberapa|satu) (detik|menit|jam|hari|minggu|bulan|tahun) (yang|) lalu, baru saja,
    tanggal (pengiriman|pengajuan|diperbarui|dibuat|diubah|terbit|publikasi|mulai|selesai),
    terakhir (diperbarui|diubah), (ganti|ubah) nama, pranala (balik|permanen), daftar pantauan,
    log (pemblokiran|penghapusan), ditugaskan (kepada|ke) saya, permintaan (tarik|penggabungan), alur kerja,
    penyangkalan, penafian, sanggahan, pemblokiran, suntingan, pembicaraan, pengalihan, tonggak, subtugas, label,
    taksonomi, ekstensi, pengaya, tindakan, perkakas, prospek, pemeliharaan, audit, atribut, repositori, pengamat,
    dibuat, diperbarui, diubah, templat, konfigurasikan, sunting,
    alihkan (menu|navigasi|bilah sisi|bilah samping|sidebar)
  navigation: kembali, panah, beranda, cari, pengaturan, tutup, lainnya
  icon_name: ^(gambar|ikon|tombol)$
  password_field: ^(ulangi|konfirmasi|) kata sandi$

system:
  loading: ^(sedang|) memuat$, ^(harap|mohon|silakan) tunggu$
  seconds: 0 (dtk|detik)
  grant: ^izinkan$, ^saat aplikasi digunakan$
  deny: ^tolak$, ^jangan izinkan$
  install: ^instal$, ^pasang$
  continue_install: ^lanjutkan (penginstalan|pemasangan|menginstal)$
  install_warning: tetap (instal|pasang), aplikasi (berbahaya|diblokir|tidak aman)
  do_not_send: ^jangan kirim$
  uninstall: ^uninstal$, ^copot pemasangan$
  buy: ^beli (sekarang|)$
  cancel: ^batal$, ^batalkan$
  cancel_download: ^batalkan (download|unduhan) (ini|)$
  downloading: ^tertunda$, ^mendownload$, ^mengunduh$, ^menginstal$, ^menunggu
  skip: ^lewati$, ^lain kali$, ^jangan sekarang$, ^tidak terima kasih$
  account_setup: ^selesaikan penyiapan akun$
  payment_option: (metode|opsi) pembayaran, kartu (kredit|debit), tukarkan kode
  store_section: >-
    ^tentang (aplikasi|game) ini$, ^yang baru$, ^keamanan data$, ^bersponsor$, ^iklan$, ^disarankan untuk anda$,
    ^(aplikasi|game) serupa$
  no_space: (ruang|penyimpanan) tidak cukup, ^kosongkan ruang (penyimpanan|)$
  wrong_country: tidak tersedia di negara anda
  incompatible: perangkat anda tidak kompatibel, tidak (kompatibel dengan|tersedia untuk) perangkat
  not_found: item tidak ditemukan
  offline: ^anda (sedang|) offline$, ^tidak ada koneksi internet$
  authentication: (autentikasi diperlukan|perlu autentikasi)

phrases:
  search_term: dan
  postcode: "10110"
  city: Jakarta
  name: Contoh
