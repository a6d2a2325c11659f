rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.12.0.
    packages:
      machinelearningservices/v1api20240401:
        [UserCreatedAcrAccount, UserCreatedAcrAccount_STATUS, UserCreatedStorageAccount,
        UserCreatedStorageAccount_STATUS, AcrDetails.UserCreatedAcrAccount, AcrDetails_STATUS.UserCreatedAcrAccount,
        StorageAccountDetails.UserCreatedStorageAccount, StorageAccountDetails_STATUS.UserCreatedStorageAccount]
