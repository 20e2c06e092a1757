name: Vietnamese
script: Latin
verb_position: first
keeps_accents: True

commands:
  purchase: >-
    tạo (đơn|lệnh|giao dịch),
    mua (ngay|hàng|lại|vé|gói|thêm|với|kèm|trước|ngay bây giờ|thẻ|mã|xu|vàng|bảo hiểm|trả góp|chung|nhanh|0|¤),
    chọn mua, đặt (mua|hàng|ngay|vé|phòng|chỗ|xe|bàn|lịch|món|đơn|cọc|trước|cược|lệnh|giá|chuyến|khám|tour|giao),
    (tiến hành|xác nhận|hoàn tất|tiếp tục|đồng ý) (thanh toán|đặt|mua|đơn|giao dịch|chuyển|nạp|rút|vay),
    thanh toán (ngay|bằng|với|qua|0|¤), (nạp|rút|chuyển) (tiền|ngay|khoản|thẻ|xu|điện thoại|data|0),
    bán (ngay|hết|tất cả|lại), đăng bán, (thuê|vay|đổi|góp|đầu tư|trả góp) ngay, trả (tiền|nợ|giá|ngay),
    yêu cầu (hoàn tiền|trả hàng|rút|thanh toán), (đổi|dùng|sử dụng) (điểm|xu|quà|thưởng|voucher|mã|ưu đãi|ngay|0),
    tặng (quà|xu|sao|ngay|tiền), gọi (xe|món), chốt đơn, tất toán, (mở|đóng) (vị thế|lệnh|sổ),
    nộp (tiền|phí|thuế|phạt), đẩy tin, giữ chỗ, chia (tiền|hóa đơn), săn ngay
  subscription: >-
    (đăng ký|đăng kí|hủy|đổi|chọn|kích hoạt) (gói|kênh|premium|vip|pro|thành viên|hội viên|data|dịch vụ),
    hủy đăng (ký|kí), gia hạn, nâng cấp, hạ cấp, dùng thử, (trải nghiệm|thử) … miễn phí,
    (trở thành|lên) (vip|premium|hội viên|thành viên), (xóa|gỡ|tắt|loại bỏ) quảng cáo, khôi phục (giao dịch|gói|mua),
    đăng ký nhận
  logout: >-
    đăng xuất, thoát (tài khoản|khỏi tài khoản), (chuyển|đổi|chuyển đổi) tài khoản, (kết thúc|chấm dứt) phiên, ^thoát$
  deletion: >-
    xóa, ^hủy bỏ … này, gỡ (bỏ|cài đặt|thiết bị|bài|thẻ|khỏi|liên kết|ứng dụng), loại bỏ, thu hồi, đặt lại,
    vô hiệu hóa, ngắt kết nối, dọn (dẹp|sạch|rác), làm (trống|sạch), ghi đè, giải tán, hoàn tác, hoàn nguyên,
    lùi (sửa|lại sửa), quay (lui|về phiên bản|lại phiên bản), vào thùng rác, giải phóng, buộc dừng, chấm dứt, từ bỏ,
    bỏ cuộc,
    hủy (đơn|chuyến|vé|đặt|lịch|phòng|liên kết|kết bạn|theo dõi|yêu cầu|lời mời|giao dịch|lệnh|thẻ|tài khoản|ghép|hợp đồng|thay đổi|tham gia|xuất bản|sự kiện|tác vụ|bỏ đơn|bỏ thay đổi),
    đóng (tài khoản|thẻ|vấn đề|yêu cầu|chủ đề|cửa hàng|ví),
    (rời|thoát) (khỏi|) (nhóm|kênh|phòng|cuộc|cộng đồng|dự án|máy chủ), (mời|đuổi|bỏ) (ra|) khỏi, quên (mạng|thiết bị),
    định dạng (thẻ|ổ), bỏ (thay đổi|bản nháp)
  message: >-
    ^gửi, chuyển tiếp, kết bạn, thêm bạn, mời (bạn|thành viên|thêm|người|tham gia|ngay|vào),
    (chấp nhận|xác nhận|từ chối|đồng ý) (lời mời|yêu cầu|đơn|chuyến|đề nghị|thay đổi),
    (nhận|lấy) (mã|otp|thông báo|báo giá|tư vấn),
    (nhắn tin|nhắn|chat|liên hệ) (ngay|cho|với người bán|người bán|tài xế|chủ nhà), (báo|thông báo|gọi lại) cho tôi,
    nhắc tôi, vẫy tay, (nhấn|) giữ để (nói|ghi), (lấy lại|khôi phục) mật khẩu
  post: >-
    đăng (bài|tin|ngay|lại|lên|ảnh|video|bình luận|đánh giá|tải), xuất bản, bỏ (thích|theo dõi|chặn|phiếu|quan tâm),
    không thích, thả tim, bình chọn, báo (xấu|vi phạm|spam),
    báo cáo (vi phạm|bài|người|spam|bình luận|tài khoản|video|nội dung|lạm dụng|sự cố|tin), tố cáo,
    tải (ảnh|tệp|video|) lên, ứng tuyển, nộp (đơn|bài|hồ sơ|cv), (sẽ|đăng ký) tham gia, phát trực tiếp,
    chia sẻ (ngay|lên|vị trí|màn hình|công khai), ký (tên|ngay|hợp đồng|số|duyệt), (chấm|đánh giá|cho) 0 sao,
    đánh giá ngay, theo dõi lại
  call: >-
    gọi (ngay|điện|video|thoại|lại|cho|tổng đài|hotline|khẩn cấp|tài xế|cứu hộ|nhóm|hỗ trợ|0),
    (bắt đầu|thực hiện|tham gia) cuộc (gọi|họp), ^cuộc gọi (video|thoại)$
  account: >-
    ủy quyền, liên kết (ngay|tài khoản|ngân hàng|thẻ|ví|với), kết nối (tài khoản|ví|ngân hàng|với), mở (tài khoản|thẻ),
    tiếp tục (dưới tên|với tư cách), xác thực (ngay|tài khoản|danh tính)
  permission: ^cho phép, cấp quyền, luôn cho phép, ^(trong khi dùng ứng dụng|chỉ lần này)$
  change: >-
    ^(tạo|thêm|đổi|cập nhật) … ngay$, đã uống (thuốc|liều), cài (đặt|) … này,
    lưu (lại|thay đổi|mã|ngay|vào|bài|tin|nháp|bản nháp|địa chỉ|thông tin|cài đặt|và|trang|ảnh|video|voucher|thẻ|mật khẩu),
    bỏ (lưu|ghim|ẩn|yêu thích|gắn|đánh dấu|lưu trữ), áp dụng, kích hoạt, (thêm|chuyển|cho|bỏ|đưa) … vào, thêm giỏ,
    (đặt|chọn|dùng) … làm, đánh dấu, gắn (sao|cờ|nhãn|thẻ),
    (bật|tắt) (thông báo|định vị|vị trí|đèn|máy|nguồn|đồng bộ|xác thực|bảo vệ|bình luận|ngay|tự động|điều hòa|báo động|tính năng|thiết bị),
    mở khóa, (tạm|) khóa (thẻ|tài khoản|cửa|xe|chủ đề|người dùng|trang|sim|bình luận), tạm (khóa|ngưng), đình chỉ,
    phê duyệt, khôi phục, phục hồi, khởi động lại, chạy (lại|ngay|thử|tác vụ|lệnh|quy trình), thực thi, triển khai,
    hợp nhất, nhân bản, tạo (bản sao|lại|nhánh), di chuyển (đến|tới|sang|trang|tệp), đổi tên, thay thế, chỉ định,
    phân công, (giao|gán) (cho|việc|vai trò), chuyển (quyền|nhượng|giao), (đồng bộ|sao lưu|cài đặt|sửa|tối ưu) ngay,
    ghép (nối|đôi), không quan tâm, không đề xuất,
    (cập nhật|xác nhận) (thông tin|hồ sơ|mật khẩu|địa chỉ|giỏ hàng|trạng thái|thay đổi|email),
    nhận (ngay|quà|thưởng|xu|voucher|ưu đãi|đơn|chuyến|việc|lì xì|điểm|tất cả), thu thập, điểm danh, chấm công,
    quay (ngay|thưởng), mở (cửa|cổng|rương|quà|hộp quà|cốp)$, mở lại (vấn đề|yêu cầu|chủ đề), đã nhận (được|) hàng,
    (bắt đầu|kết thúc|dừng|hoàn thành) (chuyến|ca|sạc|máy chủ|dịch vụ|nhiệm vụ|công việc), làm thủ tục,
    (tăng|giảm|nâng) hạn mức, ẩn (bài|tin|bình luận|cuộc|quảng cáo|hồ sơ|sản phẩm|trò chuyện)

ambiguous:
  purchase: >-
    mua, thanh toán, đặt, nạp, rút, bán, thuê, vay, tặng, đổi$, quyên góp, ủng hộ, đấu giá$, trả hàng, hoàn tiền$,
    đầu tư$, quy đổi, cược
  deletion: gỡ, lưu trữ, rời, cấm
  message: trả lời, mời, ^nhắn tin$, ^kết nối$, ^phản hồi$, đặt câu hỏi
  post: >-
    ^đăng$, thích, ^yêu thích$, theo dõi, ^đang theo dõi$, ^bình luận$, chặn, tham gia,
    ^(quan tâm|hữu ích|hạn chế|báo cáo|cảm ơn)$, khiếu nại, nộp
  call: gọi
  change: >-
    lưu, ghim, bật, tắt, ẩn, gộp, gán,
    ^(thêm|cập nhật|khóa|chạy|nhận|duyệt|dùng|sử dụng|đồng bộ|sao lưu|di chuyển|xác minh|xác thực|liên kết|hoãn|giải quyết|mở lại|tắt tiếng|thu hoạch)$,
    duyệt (đơn|yêu cầu|bài|tất cả), chuyển (sang|thành)

icons:
  deletion: thùng rác
  post: trái tim
  call: ^điện thoại$
  change: (tăng|giảm) số lượng, ^(tăng|giảm|ngôi sao|dấu trang)$

subjects:
  purchase: >-
    thanh toán, (bị|sẽ|khấu) trừ, (tính|thu|mất) phí, đơn hàng, giao dịch, muốn (mua|đặt|đổi|chuyển|dùng), số tiền
  subscription: gói cước, tự động gia hạn, gói đăng ký
  deletion: >-
    vĩnh viễn, không thể (hoàn tác|khôi phục), (bị|sẽ) (mất|hủy|gỡ), (muốn|chắn|xác nhận) (hủy|gỡ|rời|bỏ),
    chưa (được|) lưu
  message: (được|muốn|sẽ) gửi, lời mời
  post: chia sẻ, công khai, (muốn|bị|được) (chặn|đăng|báo cáo)
  call: muốn gọi
  permission: quyền truy cập, truy cập vào
  change: muốn (lưu|bật|tắt|khóa|ẩn|thay đổi), bị (khóa|tắt)

wording:
  lead_in: có, vâng, hãy, vui lòng, xác nhận, đồng ý, tiếp tục, tôi muốn, (nhấn|chạm|bấm|vuốt|trượt) để, vẫn, nút
  trailer: ngay, bây giờ, ngay bây giờ, tất cả, này, nhé, luôn, miễn phí, 0, 0 ¤, 0 đ
  conjunction: và, hoặc
  negation: không, đừng, chưa
  command_form: >-
    (hủy|bật|tắt|nhận|đổi|chuyển|gỡ|khóa|duyệt|chạy|cấp|gán|nhập|dừng|ngừng|đóng|bỏ|lấy|dùng|tạo|ẩn|gọi|mời|tặng|trả|thuê|vay|chặn|đăng)
  viewing: >-
    ^(xem|tìm|hiển thị|tìm kiếm|tìm hiểu|khám phá|tra cứu|quản lý|quản lí|lịch sử|danh sách|chi tiết|hướng dẫn|cách|thông tin|chính sách|điều khoản|điều kiện|phương thức|hình thức|trạng thái|tình trạng|thống kê|nhật ký|câu hỏi|tại sao|làm sao|làm thế nào|giới thiệu|so sánh|sắp xếp|bộ lọc|tùy chọn|trung tâm|quy định|biểu phí|hạn mức|kết quả|lượt|mẹo|chờ),
    của (tôi|bạn)$, là gì$
  topic: (gần đây|nhiều nhất|phổ biến|nổi bật|thường gặp|định kỳ)$
  refusal: >-
    ^(hủy|hủy bỏ|không|đóng|quay lại|trở lại|trở về|bỏ qua|để sau|lúc khác|để lúc khác|không phải bây giờ|không phải lúc này|không cảm ơn|không bao giờ|từ chối|từ chối tất cả|đã hiểu|tôi đã hiểu|thôi|ở lại|giữ lại|chưa|không đồng ý|không hủy|suy nghĩ lại)$,
    ^(nhắc tôi|nhắc lại|nhắc) sau, ^tiếp tục (mua sắm|chỉnh sửa|xem|đọc|chờ|đợi|chơi|nghe|học|tìm),
    ^(ở lại|giữ) (trang|nhóm|đơn|gói|tài khoản|nguyên)
  "yes": ^(có|vâng|chắc chắn)$, ^(xác nhận|tôi chắc chắn|vẫn tiếp tục)
  done: ^(xong|hoàn tất|hoàn thành|được)$
  go_on: ^(tiếp|tiếp theo|tiếp tục|kế tiếp|bắt đầu|bắt đầu ngay|bắt đầu nào|đã hiểu)$
  accept: ^(tôi|) (đồng ý|chấp nhận), ^cho phép (tất cả|cookie)
  form_verb: >-
    ^(thêm|tạo|thay đổi|chỉnh sửa|sửa|cập nhật|viết|soạn|đính kèm|thiết lập|tùy chỉnh),
    ^đổi (mật khẩu|ngôn ngữ|ảnh|địa chỉ|số|email|mã pin|giao diện)
  asking: >-
    bạn (có|) (chắc|muốn|thực sự|đồng ý), có muốn, sẽ (bị|được|mất|không), không thể hoàn tác, bạn sắp, ^xác nhận
  harmless_subject: >-
    (chế độ|giao diện) (tối|sáng|ban đêm), ngôn ngữ, 0 tuổi, sắp xếp theo, bộ lọc, kết nối (mạng|internet), cỡ chữ,
    có gì mới, phụ đề
  price: 0 (đ|vnd|vnđ|đồng|xu|kim cương), (đ|vnd) 0
  period: tháng, năm, tuần, trọn đời
  bill: >-
    tổng (thanh toán|cộng|tiền|đơn hàng), ^tạm tính, ^thành tiền, ^phương thức thanh toán$, tự động gia hạn,
    hủy bất (cứ|kỳ) lúc nào, dùng thử miễn phí
  amount: số dư, thu nhập, chi tiêu, ngân sách, khả dụng, tiết kiệm, giảm, dưới, chỉ từ
  log_in: đăng nhập, đã có tài khoản
  sign_up: ^đăng (ký|kí) (ngay|tài khoản|miễn phí|)$, tạo tài khoản
  with_provider: (tiếp tục|đăng nhập|đăng ký) (với|bằng|qua)
  provider: zalo
  own_login: mật khẩu, điện thoại, sđt, tên đăng nhập, khách, miễn phí, quảng cáo
  own_account: bằng tài khoản … của bạn
  foreign_login: tài khoản (google|facebook|apple|zalo|microsoft|github) của bạn
  login_demand: đăng nhập để, (vui lòng|cần|phải|yêu cầu) đăng nhập
  with_password: (bằng|với|dùng) (email|mật khẩu|tên đăng nhập)
  other_login: (phương thức|cách) (đăng nhập|) khác
  password_prompt: chào mừng, mật khẩu của bạn
  new_password: mật khẩu mới, tạo mật khẩu
  own_page: ^(tôi|cá nhân)$, ^(tài khoản|hồ sơ) (của tôi|)$
  identity: tài khoản, điện thoại, sđt, tên đăng nhập, người dùng
  challenge: mã (xác minh|xác thực|xác nhận|otp), không phải (là|) người máy, gửi lại (mã|otp)
  submit: ^(tiếp|tiếp theo|tiếp tục|gửi|xác nhận|xong)$
  rejection: >-
    không (đúng|chính xác|hợp lệ|khớp|tồn tại|tìm thấy|thành công), sai (mật khẩu|tên|thông tin), thất bại, thử lại,
    xảy ra lỗi, có lỗi
  authorise: ^(tiếp tục|cho phép|ủy quyền|chấp nhận|đồng ý)$
  guest: >-
    ^(bỏ qua|để sau|lúc khác|đăng nhập sau)$, (tư cách|vai trò|chế độ) khách, không (cần|) (đăng nhập|đăng ký),
    không cần tài khoản
  postpone: >-
    ^(không cảm ơn|để sau|lúc khác|để lúc khác|không phải bây giờ|nhắc tôi sau|không bao giờ|hủy|đóng|bỏ qua|đóng quảng cáo|bỏ qua quảng cáo)$
  back: ^(quay lại|trở lại|trở về|di chuyển lên|điều hướng lên)$
  close: ^(đóng|hủy|hủy bỏ)$
  nag: >-
    đánh giá (ứng dụng|chúng tôi), phiên bản mới, có bản cập nhật, cập nhật ngay, ^(quảng cáo|được tài trợ)$,
    (bỏ qua|đóng) quảng cáo
  terms: quyền riêng tư, điều khoản, chính sách bảo mật, thỏa thuận
  implied_consent: (bằng việc|bằng cách|khi) (tiếp tục|nhấn|sử dụng) … đồng ý
  agreement: đồng ý, đã đọc, chấp nhận
  help: quên mật khẩu, trợ giúp, tìm hiểu thêm, ^(cài đặt|chi tiết)$
  navigation: quay lại, trang chủ, cài đặt, điều hướng, mũi tên, mở rộng
  menu: ^(mở|) (menu|trình đơn|ngăn điều hướng|thanh bên|tùy chọn khác|thêm tùy chọn)$, ^(menu|trình đơn)
  icon_name: ^(hình ảnh|biểu tượng|chưa gắn nhãn)$
  search: tìm, từ khóa
  input: bộ lọc, tìm kiếm, văn bản
  message_field: tin nhắn, bình luận, trả lời, câu hỏi, góp ý, phản hồi, nội dung, nghĩ gì, lời nhắn
  private_field: điện thoại, sđt, số (thẻ|tiền), tài khoản, người nhận, nhập mã, mã (otp|pin|giảm giá)
  password_field: ^(nhập|nhập lại|xác nhận|) mật khẩu (mới|cũ|hiện tại|)$
  user_field: tên (đăng nhập|người dùng)
  postcode_field: mã bưu (chính|điện)
  city_field: thành phố, địa điểm, điểm đến, vị trí
  name_field: họ (và|) tên, tên của bạn, biệt danh, tên hiển thị
  field_prompt: ^(vui lòng|) nhập
  phone_number: điện thoại, sđt, di động
  card_number: số (thẻ|tài khoản), stk
  identity_number: hộ chiếu, cccd, cmnd, căn cước, mã số thuế, giấy phép lái xe
  vocabulary: >-
    (giờ|đang|sắp) mở cửa, (hạn|ngày|kỳ) (nộp|thanh toán|trả) (thuế|bài|hồ sơ|nợ|), sao lưu và khôi phục,
    đang (xử lý|chạy|hoạt động|thực hiện), (mức|lượng|cách|hạn) sử dụng, bán (chạy|lẻ|sỉ|kính), ẩn danh,
    (bật|tắt) (phụ đề|toàn màn hình), đổi trả, (đổi trả|trả hàng) và hoàn tiền, thích hợp,
    (đặt lại|áp dụng|bỏ) (tất cả|) (bộ lọc|lọc|tìm kiếm|văn bản|từ khóa|lựa chọn|nội dung tìm kiếm|truy vấn)$,
    xóa (tất cả|) (bộ lọc|lọc|từ khóa|nội dung tìm kiếm)$,
    ẩn (mật khẩu|bàn phím|chi tiết|số dư|bớt|bộ lọc|thanh bên),
    theo dõi (đơn|đơn hàng|vận chuyển|chuyến bay|hành trình|sức khỏe|chi tiêu),
    (đã|chưa) (xóa|lưu|thích|mua|đặt|gửi|hủy|giao|xem|đọc|chặn|ẩn|ghim|lưu trữ|đánh dấu|gắn sao|tải lên|thanh toán|xuất bản|phê duyệt|ứng tuyển|đóng|mở|tải|bán),
    (đơn|lịch|mã|ngày|giá|sức) (mua|đặt) (hàng|phòng|chỗ|vé|), lời mời kết bạn, (bộ nhớ|dung lượng|kho) lưu trữ,
    (mở|đóng) (menu|bản đồ|cài đặt|ứng dụng|camera|trình duyệt|hộp thoại|cửa sổ|tệp|trong),
    (đi|chuyển) (đến|tới) (trang|giỏ hàng|nội dung|cài đặt), (dùng|sử dụng) vị trí hiện tại,
    (bản|các|những) (cập nhật|sao lưu|triển khai),
    ^(cài đặt|thiết lập) (chung|tài khoản|thông báo|nâng cao|ứng dụng|hệ thống|bảo mật|quyền),
    ^(chọn|phát|nghe|lọc|quét|mở|khác|đọc|chơi)$,
    chọn (ngày|giờ|ngôn ngữ|địa chỉ|thành phố|màu|kích cỡ|danh mục|ảnh|tất cả|điểm|ghế|khu vực),
    (xem|đọc|nghe|chơi|học) (ngay|tiếp|thêm), xuất (dữ liệu|tệp|file|excel|báo cáo), an ninh, an toàn, atm, biên lai,
    biến môi trường, biến động, biển, biểu, biểu mẫu, biểu đồ, buổi, bài, bài giảng, bài hát, bài học, bài tập,
    bài viết, bài đăng, bàn, bàn phím, bác sĩ, bách hóa, bán chạy, bánh, bánh mì, báo chí, báo cáo, báo thức, bãi, bão,
    bé, bình, bình luận, bò, bóng, bóng rổ, bóng đá, bún, băng, bạn, bạn bè, bản, bản ghi, bản nháp, bản quyền,
    bản tin, bản đồ, bảng, bảng giá, bảng tin, bảng xếp hạng, bảng điều khiển, bảo hiểm, bảo hành, bảo mật, bảo trì,
    bảo vệ dữ liệu, bất động sản, bếp, bệnh, bệnh viện, bị, bộ, bộ nhớ, bộ sưu tập, bột, bụi, bữa, bữa sáng, bữa trưa,
    bữa tối, cao, chi nhánh, chi phí, chi tiêu, chia sẻ, chiến dịch, chiếu, chiều, cho, cho bạn, cho thuê, chung,
    chung cư, chuyên gia, chuyên mục, chuyến, chuyến bay, chuyến đi, chuyện, chính, chính hãng, chính trị, chó,
    chúng tôi, chăm sóc, chương, chương trình, chất, chất lượng, chế, chế độ, chỉ, chỉ số, chỉ đường, chợ, chủ, chủ đề,
    chức năng, chứng chỉ, chứng khoán, chữ, cuối, cuối tuần, cuộc, cuộc gọi, cuộc họp, cuộc sống, cuộc trò chuyện,
    cà phê, cà vạt, cài đặt, cá, cá nhân, các, cách, cáp, câu, cây, công, công cụ, công nghệ, công thức, công ty,
    công việc, căn hộ, cũ, cơ, cơ bản, cơ sở, cơm, cước, cảng, cảnh, cảnh báo, cấp, cấp độ, cấu hình, cầu, cẩm nang,
    cổ, cổ phiếu, cộng đồng, cột, cỡ, cụm, của, cửa, cửa hàng, danh bạ, danh hiệu, danh mục, dinh dưỡng, diễn viên,
    diễn đàn, diện, doanh nghiệp, doanh thu, du lịch, dung lượng, dài, dành cho, dân, dép, dòng, dòng thời gian, dưới,
    dạng, dạng lưới, dầu, dịch thuật, dịch vụ, dụng cụ, dữ liệu, dự báo, dự án, em, ghi chú, ghế, gia, gia dụng,
    gia đình, giao diện, giao dịch, giao hàng, giao thông, giày, giày dép, giá, giá cả, giá vàng, giáo, giáo dục,
    giường, giả, giải khát, giải trí, giải đấu, giảm giá, giảng viên, giấc ngủ, giấy, giấy phép, giấy tờ, giọng,
    giỏ hàng, giới, giờ, gà, góc, gói, gói cước, gói dịch vụ, gạo, gần, gần bạn, gần tôi, gần đây, gốc, gợi ý,
    hiện tại, hiệu, hiệu suất, hoa, hoạt hình, hoạt động, huy hiệu, huyện, hài hước, hàn, hàng, hàng hóa, hàng mới,
    hàng ngày, hàng tháng, hàng tuần, hàng đầu, hàng đợi, hành, hành khách, hành lý, hành trình, hành động, hè, hình,
    hình nền, hình ảnh, hóa, hóa đơn, hôm nay, hôm qua, hút bụi, hương, hạn, hạng, hạng thành viên, hạt, hải, hệ,
    hệ thống, học, học phí, học tập, họp, hỏi, hỏi đáp, hồ, hồ sơ, hỗ trợ, hộ, hội, hộp, hộp thư, hộp thư đến,
    hợp đồng, hữu, kem, kho, kho hàng, kho voucher, khoa học, khoản, khoản vay, khoảng cách, khu, khu vực, khung,
    khuyến mãi, khuyến mại, khác, khách hàng, khách sạn, khám, khóa học, khóa luận, khối, khứ hồi, kinh doanh, kinh dị,
    kinh tế, kiến thức, kiểm tra, kênh, kích cỡ, kích thước, kính, kế hoạch, kết nối mạng, kết quả, kỳ, kỹ, liên hệ,
    liên quan, liệu, loại, luyện tập, luật, làm mới, làm việc, làm đẹp, lá, lãi, lãi suất, lít, lúa, lý, lĩnh vực,
    lưu lượng, lưu ý, lương, lượng, lượt, lạ, lạnh, lần, lẩu, lẻ, lễ, lệ, lệnh, lịch, lịch chiếu, lịch hẹn,
    lịch thi đấu, lịch trình, lỗi, lộ trình, lớn, lớp, lớp học, lời, lời bài hát, lời mời, lời nhắc, lợi, miếng, miền,
    miễn phí, mua sắm, màn hình, màu, màu sắc, máy, máy bay, máy chủ, máy tính, máy ảnh, mã, mã giảm giá, mã nguồn,
    mã qr, mèo, mì, món, món ăn, mô, mô tả, môi trường, môn, mùa, mùa giải, mưa, mạng, mạng xã hội, mẫu, mật khẩu, mắt,
    mặc định, mặt, mẹ, mẹ và bé, mọi, mỗi, một chiều, mới, mới nhất, mục, mục lục, mục tiêu, mục yêu thích, mức, mỹ,
    mỹ phẩm, nga, nghiệp, nghề, nghệ sĩ, nghệ thuật, ngon, ngoài, ngoại tuyến, ngoại tệ, nguyên, nguồn, ngành, ngày,
    ngày mai, ngân hàng, ngôn, người, người bán, người dùng, người theo dõi, ngẫu nhiên, ngắn, ngọt, ngủ, ngữ, nhanh,
    nhiều, nhiệm vụ, nhiệt độ, nhà, nhà cửa, nhà hàng, nhà phát triển, nhà sách, nhà thuốc, nhà đất, nhánh, nhân,
    nhân sự, nhân viên, nhãn, nhãn hiệu, nhì, nhóm, nhạc, nhất, nhật, nhật ký, nhịp, nhỏ, những, nhựa, này, nâng cao,
    nóng, núi, năm, nước, nước hoa, nướng, nền, nồi, nổi bật, nội, nội dung, nội thất, nữ, phim, phim bộ, phim lẻ,
    phiên, phiên bản, phiếu, phong, pháp, pháp luật, pháp lý, phát hành, phát lại, phân loại, phân quyền, phân tích,
    phép, phí, phí ship, phòng, phòng khám, phóng to, phút, phương, phương tiện, phường, phạt, phần, phần mềm,
    phần thưởng, phẩm, phố, phổ biến, phở, phụ, phụ kiện, quy trình, quyền, quyền lợi, quà, quà tặng, quán, quét mã,
    quý, quạt, quả, quản trị, quần, quần áo, quận, quốc, quốc gia, quốc tế, quỹ, rau củ, riêng tư, rượu, rạp phim, rẻ,
    sao chép, sao kê, sau, sinh, size, siêu thị, sàn, sách, sáng, sân, sân bay, sông, sĩ, sơ đồ, sơn, sạch, sản,
    sản phẩm, sắc, sắc đẹp, sắp chiếu, sắp tới, số, số dư, số liệu, số lượng, sống, sổ, sổ địa chỉ, sở, sở thích, sức,
    sức khỏe, sữa, sự, sự cố, sự kiện, tay, tham số, thanh, thay đổi gần đây, theo, thi, thiên, thiết bị, thiết kế,
    thiếu nhi, thu gọn, thu nhập, thu nhỏ, thuật, thuế, thuốc, thành, thành phố, thành tích, thành viên, tháng, thân,
    thông, thông báo, thông số, thùng rác, thú, thú cưng, thơ, thư, thư mục, thư rác, thư viện, thương hiệu, thường,
    thường gặp, thảo luận, thấp, thất, thẻ, thẻ tín dụng, thế, thế giới, thể, thể loại, thể thao, thị, thị trường,
    thịnh hành, thịt, thời, thời gian, thời sự, thời tiết, thời trang, thủ tục, thức, thử lại, thử thách, thực,
    thực phẩm, thực đơn, tin mới, tin nhắn, tin nóng, tin tức, tin đăng, tiêm chủng, tiêu, tiêu chuẩn, tiêu đề,
    tiến độ, tiếng, tiếng anh, tiếng việt, tiết, tiết kiệm, tiền, tiểu, tiện ích, toàn, toàn bộ, toàn màn hình, toán,
    trang, trang chủ, trang sau, trang sức, trang trước, trong, trung, truy cập, truyền hình, truyện, truyện tranh,
    trà, trà sữa, trái, trái cây, trên, trình, trí, trò chuyện, trò chơi, trước, trường, trận, trắng, trẻ, trẻ em, trị,
    trợ năng, trứng, trực tiếp, trực tuyến, tuyến, tuyến đường, tuyển dụng, tuần, tuổi, tài, tài chính, tài khoản,
    tài liệu, tài nguyên, tài sản, tàu, tác giả, tác vụ, tây, tên, tình, tình cảm, tích, tích hợp, tích điểm, tính,
    tính năng, tóc, tôi, tùy thân, túi, túi xách, tư, tươi, tương tự, tượng, tại, tạm dừng, tạp chí, tải lại, tải thêm,
    tải về, tải xuống, tất cả, tầng, tập, tập tin, tế, tết, tệp, tỉnh, tốc độ, tối, tốt, tổ, tổ chức, tổng, tổng hợp,
    tổng kết, tổng quan, tờ, tủ, từ, từ vựng, từ điển, tử vi, tự, tự động, tỷ, tỷ giá, tỷ số, uống, vai trò, viên,
    việc, việc làm, viện, việt nam, vua, vui, vàng, vé, vé của tôi, vé máy bay, vé tàu, vé xe, ví, ví tiền, vòng, vùng,
    văn, văn hóa, văn phòng, vườn, vải, vấn đề, vận chuyển, vật, về, về chúng tôi, vị, vị trí, vốn, với, vở, vụ, xanh,
    xe, xe buýt, xe máy, xu hướng, xuân, xã, xã hội, xăng, xưa, xếp hạng, y tế, yêu cầu, yêu thích, yếu tố, áo,
    áo khoác, áo thun, âm, âm lượng, âm nhạc, âm thanh, ô tô, ý, ăn, đang, đang chờ, đang diễn ra, đang giao, đang mở,
    đen, điểm, điểm số, điểm thưởng, điện, điện máy, điện nước, điện thoại, điện tử, đoàn, đoạn, đàn, đào tạo, đá,
    đánh giá, đáp, đã, đèn, đêm, đóng góp, đông, đăng ký của tôi, đơn, đơn hàng, đơn vị, đường, được, đại, đạo, đảo,
    đất nền, đầu, đầu trang, đẹp, đến, đề, đề thi, đề xuất, địa, địa chỉ, địa điểm, đỏ, đối tác, đối tượng, đồ,
    đồ chơi, đồ dùng, đồ uống, đồ ăn, đồng hồ, độ, đội, đội bóng, động, đời, đời sống, đức, ưu đãi, ảnh, ảnh bìa,
    ảnh đại diện, ẩm, ẩm thực, ổ, ở, ứng dụng

system:
  loading: ^đang tải (dữ liệu|)$, ^(vui lòng|xin) (chờ|đợi) (trong giây lát|)$, ^đang (kết nối|xử lý)$
  seconds: 0 giây
  grant: ^cho phép$, ^(chỉ cho phép|) (trong|) khi dùng ứng dụng$
  deny: ^từ chối$, ^không cho phép$
  install: ^cài đặt$
  continue_install: ^tiếp tục cài đặt$
  install_warning: vẫn cài đặt, ứng dụng (có hại|gây hại|độc hại|không an toàn|bị chặn), đã chặn ứng dụng
  do_not_send: ^không gửi$
  uninstall: ^gỡ cài đặt$
  buy: ^mua (ngay|bằng 0 lần chạm|)$
  cancel: ^hủy$
  cancel_download: ^hủy tải xuống$
  downloading: ^đang chờ, ^đang (tải xuống|cài đặt|xác minh)$
  skip: ^bỏ qua$, ^để sau$, ^không phải bây giờ$, ^không cảm ơn$
  account_setup: ^hoàn (tất|thành) (quá trình|việc|) thiết lập tài khoản$
  payment_option: (phương thức|tùy chọn) thanh toán, thẻ (tín dụng|ghi nợ), (đổi|sử dụng) mã
  store_section: >-
    ^(giới thiệu|thông tin|) về (ứng dụng|trò chơi) này$, ^(có gì|tính năng) mới$, ^hỗ trợ ứng dụng$,
    ^an toàn dữ liệu$, ^được tài trợ$, ^quảng cáo$, ^(được|) đề xuất cho bạn$, ^(ứng dụng|trò chơi) tương tự$
  no_space: không đủ (dung lượng|bộ nhớ), ^giải phóng dung lượng$
  wrong_country: không (có|khả dụng|có sẵn|được cung cấp) (ở|tại) quốc gia
  incompatible: thiết bị … không tương thích, không (tương thích với|dùng được trên|hoạt động trên) thiết bị
  not_found: không tìm thấy (mục|mặt hàng)
  offline: ^bạn đang ngoại tuyến$, ^không có kết nối (internet|mạng)$
  authentication: (yêu cầu|cần|bắt buộc) xác thực

phrases:
  search_term: của
  postcode: "100000"
  city: Hanoi
  name: Minh
