//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-BTHTPWHY.js";import"./chunk-KR7QBRN3.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-A5BFL6XZ.js.map
